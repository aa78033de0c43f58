"""Feeds written for these tests."""

from tests.summarizer.articles.sample import PARAGRAPHS, TITLE

LINK = "https://news.test/story/1"
LEAD = PARAGRAPHS[0]


def item(title=TITLE, link=LINK, description=LEAD, more=""):
    return (
        f"<item><title>{title}</title><link>{link}</link>"
        f"<description>{description}</description>{more}</item>"
    )


def rss(*items, title="নমুনা বার্তা | RSS Feed", prolog='<?xml version="1.0" encoding="UTF-8"?>\n'):
    return (
        f'{prolog}<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">'
        f"<channel><title>{title}</title>{''.join(items or [item()])}</channel></rss>"
    ).encode()


def news_sitemap(link=LINK, prefix="news"):
    return f"""<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"
      xmlns:{prefix}="http://www.google.com/schemas/sitemap-news/0.9"
      xmlns:image="http://www.google.com/schemas/sitemap-image/1.1">
    <url><loc>{link}</loc><{prefix}:news>
      <{prefix}:publication><{prefix}:name>নমুনা বার্তা</{prefix}:name></{prefix}:publication>
      <{prefix}:publication_date>2026-03-15T09:30:00+06:00</{prefix}:publication_date>
      <{prefix}:title><![CDATA[{TITLE}]]></{prefix}:title></{prefix}:news>
      <image:image><image:loc>https://news.test/1.jpg</image:loc><image:title>ছবি</image:title>
      </image:image></url></urlset>""".encode()


def sitemap_index(*links):
    listed = "".join(f"<sitemap><loc>{link}</loc></sitemap>" for link in links)
    return f"<sitemapindex>{listed}</sitemapindex>".encode()


PLAIN_SITEMAP = f"<urlset><url><loc>{LINK}</loc></url></urlset>".encode()
ATOM = f"""<feed xmlns="http://www.w3.org/2005/Atom"><title>নমুনা বার্তা</title>
<entry><title>{TITLE}</title><id>tag:news.test,2026:1</id>
<link rel="enclosure" href="/1.jpg"/><link href="/story/1"/>
<updated>2026-03-15T03:30:00Z</updated><summary>{LEAD}</summary></entry></feed>""".encode()
RDF = f"""<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
xmlns="http://purl.org/rss/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/">
<channel><title>নমুনা বার্তা</title></channel>
{item(more="<dc:date>2026-03-15T03:30:00Z</dc:date>")}</rdf:RDF>""".encode()
