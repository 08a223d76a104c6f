"""The schema, as the steps that build it. A store's version is the number of steps that it has had.

Add a step for every change, to the tables or to the JSON in them; never edit one that has been released.
The types are SQLite's, which `postgres.py` translates; all else must hold for both.
"""

MIGRATIONS = [
    """
    CREATE TABLE threads (
        id TEXT PRIMARY KEY,
        place TEXT NOT NULL,
        chat TEXT NOT NULL,
        starter TEXT NOT NULL,
        crowded INTEGER NOT NULL DEFAULT 0,  -- someone besides the starter has spoken
        heard TEXT NOT NULL DEFAULT '',      -- the platform's id of the last message read
        joined REAL NOT NULL,                -- when we were first addressed, by the platform's clock
        updated REAL NOT NULL
    );
    CREATE INDEX threads_by_place ON threads (place);
    CREATE INDEX threads_by_chat ON threads (chat, updated);
    CREATE INDEX threads_by_age ON threads (updated);

    -- Places and platform messages, ours included, and the thread that each belongs to.
    CREATE TABLE links (key TEXT PRIMARY KEY, thread TEXT NOT NULL, question TEXT NOT NULL DEFAULT '');
    CREATE INDEX links_by_thread ON links (thread);

    CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        thread TEXT NOT NULL,
        run TEXT NOT NULL,
        type TEXT NOT NULL,
        at REAL NOT NULL,
        summarised INTEGER NOT NULL DEFAULT 0,  -- 1: a summary stands for its run; 2: a digest's run with no news
        version INTEGER NOT NULL,
        body TEXT NOT NULL
    );
    CREATE INDEX events_by_thread ON events (thread, summarised, id);
    CREATE INDEX events_by_run ON events (run);
    CREATE INDEX events_by_age ON events (at);

    CREATE TABLE files (
        id TEXT PRIMARY KEY,
        thread TEXT NOT NULL,
        run TEXT NOT NULL,
        at REAL NOT NULL,
        sent_in INTEGER NOT NULL,  -- by a person, rather than made by a tool
        body TEXT NOT NULL,
        content BLOB NOT NULL
    );
    CREATE INDEX files_by_thread ON files (thread, at);
    CREATE INDEX files_by_run ON files (run);

    -- An index of the log: the questions that wait for a reply.
    CREATE TABLE questions (
        id TEXT PRIMARY KEY,
        thread TEXT NOT NULL,
        run TEXT NOT NULL,
        chat TEXT NOT NULL,
        room TEXT NOT NULL,
        asker TEXT NOT NULL,
        at REAL NOT NULL,
        body TEXT NOT NULL,
        posted TEXT
    );
    CREATE INDEX questions_by_asker ON questions (asker, at);
    CREATE INDEX questions_by_run ON questions (run);

    -- A row lasts from the message's acceptance until its reply has been delivered.
    CREATE TABLE inbox (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        lane TEXT NOT NULL,
        thread TEXT NOT NULL,
        platform TEXT NOT NULL,
        chat TEXT NOT NULL,
        author TEXT NOT NULL,
        urgent INTEGER NOT NULL,
        received REAL NOT NULL,
        run TEXT NOT NULL DEFAULT '',
        stopped INTEGER NOT NULL DEFAULT 0,
        request TEXT NOT NULL,
        receipt TEXT NOT NULL DEFAULT '{}'
    );
    CREATE INDEX inbox_by_lane ON inbox (lane, id);
    CREATE INDEX inbox_by_author ON inbox (author);
    CREATE INDEX inbox_by_chat ON inbox (chat);
    CREATE INDEX inbox_stopped ON inbox (id) WHERE stopped = 1;

    CREATE TABLE digests (
        id TEXT PRIMARY KEY,
        platform TEXT NOT NULL,
        chat TEXT NOT NULL,
        created REAL NOT NULL,
        due REAL NOT NULL,
        last REAL NOT NULL DEFAULT 0,       -- when the last run that worked began
        misses INTEGER NOT NULL DEFAULT 0,  -- posts in a row that could not be delivered
        body TEXT NOT NULL
    );
    CREATE INDEX digests_by_chat ON digests (chat, created);
    CREATE INDEX digests_by_due ON digests (platform, due);

    -- What each run of a digest that had news said, a statement to a line.
    CREATE TABLE told (
        id INTEGER PRIMARY KEY,
        digest TEXT NOT NULL,
        thread TEXT NOT NULL,
        at REAL NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX told_by_digest ON told (digest, id);
    CREATE INDEX told_by_thread ON told (thread);

    CREATE TABLE seen (key TEXT PRIMARY KEY, at REAL NOT NULL);
    CREATE INDEX seen_by_age ON seen (at);

    CREATE TABLE notes (id INTEGER PRIMARY KEY, owner TEXT NOT NULL, text TEXT NOT NULL);
    CREATE INDEX notes_by_owner ON notes (owner, id);

    CREATE TABLE usage (
        day TEXT NOT NULL,
        person TEXT NOT NULL,
        questions INTEGER NOT NULL,
        tokens INTEGER NOT NULL,
        PRIMARY KEY (day, person)
    );

    CREATE TABLE memory (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
    """
    -- Reminders and alerts. A row lasts until its message is in the inbox.
    CREATE TABLE reminders (
        id TEXT PRIMARY KEY,
        platform TEXT NOT NULL,
        chat TEXT NOT NULL,
        owner TEXT NOT NULL,
        thread TEXT NOT NULL,
        run TEXT NOT NULL,
        alert INTEGER NOT NULL,
        created REAL NOT NULL,
        due REAL NOT NULL,                    -- for an alert, its next check
        failures INTEGER NOT NULL DEFAULT 0,  -- an alert's checks in a row that failed
        body TEXT NOT NULL,
        memory TEXT NOT NULL                  -- what an alert's watcher has kept, such as a page's text
    );
    CREATE INDEX reminders_by_chat ON reminders (chat);
    CREATE INDEX reminders_by_owner ON reminders (owner);
    CREATE INDEX reminders_by_thread ON reminders (thread);
    CREATE INDEX reminders_by_due ON reminders (platform, alert, due);
    """,
]
