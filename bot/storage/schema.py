"""The schema. To change it, append a migration; never edit one that has been released.

`chat`, `asker`, `author` and `reader` hold pseudonyms, and a private chat's is its reader's.
Times are Unix seconds. Masks hold one byte a sentence; other arrays are little-endian.
"""

MIGRATIONS = (
    """
    CREATE TABLE encryption (id INTEGER PRIMARY KEY CHECK (id = 1), fingerprint BLOB NOT NULL);

    CREATE TABLE inbox (
        position INTEGER PRIMARY KEY,
        key BLOB NOT NULL UNIQUE,
        sealed BLOB,  -- NULL once done; the key stays, to recognise a redelivery
        tries INTEGER NOT NULL DEFAULT 1,
        answers_sent INTEGER NOT NULL DEFAULT 0,
        created_at INTEGER NOT NULL
    );
    CREATE INDEX inbox_by_age ON inbox (created_at);

    CREATE TABLE chats (
        chat BLOB PRIMARY KEY,
        language TEXT NOT NULL,
        length_amount INTEGER NOT NULL,
        length_unit TEXT NOT NULL,
        automatic INTEGER NOT NULL,
        changed_at INTEGER NOT NULL
    ) WITHOUT ROWID;

    CREATE TABLE people (
        reader BLOB PRIMARY KEY,
        consent INTEGER,  -- NULL: asked, and not answered
        changed_at INTEGER NOT NULL
    ) WITHOUT ROWID;

    CREATE TABLE weights (
        id INTEGER PRIMARY KEY,
        model_version TEXT NOT NULL,
        weights TEXT NOT NULL,  -- JSON: scorer name to weight
        shipped INTEGER NOT NULL,
        active INTEGER NOT NULL DEFAULT 0,
        note TEXT NOT NULL,
        evidence TEXT NOT NULL,  -- JSON
        created_at INTEGER NOT NULL
    );
    CREATE UNIQUE INDEX one_active_version ON weights (model_version) WHERE active;
    CREATE UNIQUE INDEX shipped_once ON weights (model_version, weights) WHERE shipped;

    CREATE TABLE summaries (
        id INTEGER PRIMARY KEY,
        chat BLOB NOT NULL,
        in_group INTEGER NOT NULL,
        asker BLOB,
        author BLOB,  -- who sent the text or the link
        source TEXT NOT NULL,
        outlet TEXT,  -- the link's host
        category TEXT NOT NULL,
        created_at INTEGER NOT NULL
    );
    CREATE INDEX summaries_by_age ON summaries (created_at);
    CREATE INDEX summaries_by_chat ON summaries (chat);

    -- What the buttons under a summary need, for as long as they work.
    CREATE TABLE texts (
        summary_id INTEGER NOT NULL UNIQUE REFERENCES summaries ON DELETE CASCADE,
        shown_extract_id INTEGER NOT NULL,
        message_ids TEXT NOT NULL DEFAULT '[]',
        created_at INTEGER NOT NULL,
        sealed BLOB NOT NULL
    );
    CREATE INDEX texts_by_age ON texts (created_at);

    -- One row for each version of a summary that has been on screen.
    CREATE TABLE extracts (
        id INTEGER NOT NULL UNIQUE,
        summary_id INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE,
        weights_id INTEGER NOT NULL REFERENCES weights,
        length_amount INTEGER NOT NULL,
        length_unit TEXT NOT NULL,
        created_at INTEGER NOT NULL,
        chosen BLOB NOT NULL,  -- mask
        scorers TEXT NOT NULL,  -- names, separated by spaces
        scores BLOB NOT NULL,  -- float32, sentence by scorer
        words BLOB NOT NULL,  -- int32
        needs BLOB NOT NULL,  -- int32 pairs: a sentence, and one that it needs
        eligible BLOB NOT NULL  -- mask
    );
    CREATE INDEX extracts_by_summary ON extracts (summary_id);
    CREATE INDEX extracts_by_age ON extracts (created_at, id);

    CREATE TABLE ratings (
        extract_id INTEGER NOT NULL REFERENCES extracts (id) ON DELETE CASCADE,
        reader BLOB NOT NULL,
        stars INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 5),
        created_at INTEGER NOT NULL,
        PRIMARY KEY (extract_id, reader)
    ) WITHOUT ROWID;

    CREATE TABLE corrections (
        extract_id INTEGER NOT NULL REFERENCES extracts (id) ON DELETE CASCADE,
        reader BLOB NOT NULL,
        saved INTEGER NOT NULL,  -- 0: a draft, while the reader is still picking
        picks BLOB NOT NULL,  -- mask
        created_at INTEGER NOT NULL,
        PRIMARY KEY (extract_id, reader, saved)
    ) WITHOUT ROWID;

    CREATE VIEW feedback AS
        SELECT extract_id, reader, stars, NULL AS picks, created_at FROM ratings
        UNION ALL
        SELECT extract_id, reader, NULL, picks, created_at FROM corrections WHERE saved;

    CREATE TABLE failures (
        day INTEGER NOT NULL,  -- its first second
        cause TEXT NOT NULL,
        outlet TEXT NOT NULL,  -- empty where there was no link
        count INTEGER NOT NULL,
        PRIMARY KEY (day, cause, outlet)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE schedule (job TEXT PRIMARY KEY, due_at INTEGER NOT NULL) WITHOUT ROWID;

    -- The last time that the running bot believed.
    CREATE TABLE clock (id INTEGER PRIMARY KEY CHECK (id = 1), known_at INTEGER NOT NULL);
    """,
    """
    ALTER TABLE chats ADD COLUMN sites TEXT NOT NULL DEFAULT '';  -- hosts, separated by spaces

    CREATE TABLE subscriptions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, for a digest may be on its way
        chat BLOB NOT NULL UNIQUE,
        sealed BLOB NOT NULL,  -- what the chat follows, and where and when its digest goes
        history BLOB,  -- sealed: the stories that it was sent lately
        due_at INTEGER,  -- NULL with no daily digest
        used_at INTEGER NOT NULL
    );
    CREATE INDEX subscriptions_by_due ON subscriptions (due_at) WHERE due_at IS NOT NULL;

    CREATE TABLE follows (
        subscription_id INTEGER NOT NULL REFERENCES subscriptions ON DELETE CASCADE,
        source BLOB NOT NULL,  -- the pseudonym of a feed, an outlet or the whole catalogue
        PRIMARY KEY (subscription_id, source)
    ) WITHOUT ROWID;
    CREATE INDEX follows_by_source ON follows (source);

    CREATE TABLE feeds (
        feed BLOB PRIMARY KEY,
        is_listed INTEGER NOT NULL,  -- in the catalogue; any other goes with its last follower
        sealed BLOB NOT NULL,  -- its address and name, and what makes a request conditional
        polled_at INTEGER NOT NULL DEFAULT 0,
        due_at INTEGER NOT NULL DEFAULT 0,
        failures INTEGER NOT NULL DEFAULT 0  -- in a row
    ) WITHOUT ROWID;

    CREATE TABLE feed_items (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- in order of arrival; a changed item is a new row
        feed BLOB NOT NULL REFERENCES feeds ON DELETE CASCADE,
        version BLOB NOT NULL,  -- the pseudonym of its content
        item INTEGER NOT NULL,  -- the same in every version
        dated_at INTEGER NOT NULL,
        sealed BLOB NOT NULL,
        UNIQUE (feed, item)
    );

    -- What a digest's numbered buttons open. A story from a feed is kept once, for no one chat.
    CREATE TABLE stories (
        id INTEGER NOT NULL UNIQUE,
        chat BLOB,
        asker BLOB,
        author BLOB,
        feed BLOB REFERENCES feeds ON DELETE CASCADE,
        created_at INTEGER NOT NULL,
        sealed BLOB NOT NULL
    );
    CREATE INDEX stories_by_feed ON stories (feed);
    CREATE INDEX stories_by_age ON stories (created_at);

    -- What is done once in a while, such as summarizing one link in one group.
    CREATE TABLE marks (
        chat BLOB NOT NULL,
        mark BLOB NOT NULL,
        expires_at INTEGER NOT NULL,
        PRIMARY KEY (chat, mark)
    ) WITHOUT ROWID;

    -- The bot's own messages that it is to delete.
    CREATE TABLE fleeting (sealed BLOB PRIMARY KEY, due_at INTEGER NOT NULL) WITHOUT ROWID;
    """,
)
