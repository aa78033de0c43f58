"""From a page's HTML to its article, by general rules that name no outlet."""
