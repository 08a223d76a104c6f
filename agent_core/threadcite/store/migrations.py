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
    -- People's questions by their message, for edits and deletions.
    CREATE TABLE asks (
        key TEXT PRIMARY KEY,
        thread TEXT NOT NULL,
        author TEXT NOT NULL,
        at REAL NOT NULL,
        words TEXT NOT NULL,  -- a hash, as is the next
        files TEXT NOT NULL,
        edited REAL NOT NULL DEFAULT 0,
        run TEXT NOT NULL DEFAULT '',
        replies TEXT NOT NULL DEFAULT ''
    );
    CREATE INDEX asks_by_thread ON asks (thread);
    CREATE INDEX asks_by_run ON asks (run);

    ALTER TABLE questions ADD COLUMN passed TEXT;  -- the colleagues who may answer
    ALTER TABLE questions ADD COLUMN offer TEXT;   -- the colleague's reply that this row offers to the asker
    CREATE INDEX questions_by_chat ON questions (chat, at);

    -- Who has agreed to a group's window of recent talk. The person '*' marks it as on.
    CREATE TABLE windows (chat TEXT NOT NULL, person TEXT NOT NULL, PRIMARY KEY (chat, person));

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

    CREATE TABLE knowledge_sources (
        name TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        cursor TEXT NOT NULL DEFAULT '',
        synced REAL NOT NULL DEFAULT 0,
        error TEXT NOT NULL DEFAULT ''
    );
    CREATE TABLE knowledge_problems (
        source TEXT NOT NULL,
        item TEXT NOT NULL,
        reason TEXT NOT NULL,
        PRIMARY KEY (source, item)
    );
    CREATE TABLE knowledge_chats (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        public INTEGER NOT NULL,
        live INTEGER NOT NULL  -- the platform said so, and not only an export
    );

    -- The pieces of the team's messages and documents. Each repeats its entry's fields, so a search needs no join.
    CREATE TABLE knowledge_passages (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        source TEXT NOT NULL,
        entry TEXT NOT NULL,
        position INTEGER NOT NULL,
        page INTEGER NOT NULL,
        chat TEXT NOT NULL,
        thread TEXT NOT NULL,
        parent TEXT NOT NULL,
        at REAL NOT NULL,
        author TEXT NOT NULL,
        author_id TEXT NOT NULL,
        title TEXT NOT NULL,
        url TEXT NOT NULL,
        version TEXT NOT NULL,
        caveat TEXT NOT NULL,
        labels TEXT NOT NULL,
        terms TEXT NOT NULL,
        text TEXT NOT NULL
    );
    CREATE UNIQUE INDEX knowledge_passages_by_entry ON knowledge_passages (entry, position);
    CREATE INDEX knowledge_passages_by_thread ON knowledge_passages (chat, thread, title, at, id);
    CREATE INDEX knowledge_passages_by_author ON knowledge_passages (source, chat, author, author_id);
    CREATE INDEX knowledge_passages_by_parent ON knowledge_passages (parent) WHERE parent != '';
    CREATE INDEX knowledge_passages_by_age ON knowledge_passages (at);

    CREATE TABLE knowledge_vectors (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        passage INTEGER NOT NULL UNIQUE,
        model TEXT NOT NULL,
        vector BLOB NOT NULL
    );

    CREATE TABLE team_notes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        entry TEXT NOT NULL UNIQUE,  -- its id in knowledge_passages
        chat TEXT NOT NULL,
        thread TEXT NOT NULL,
        run TEXT NOT NULL,
        author TEXT NOT NULL,
        name TEXT NOT NULL,
        at REAL NOT NULL,
        text TEXT NOT NULL
    );

    -- The bot's messages that hold an answer, and so can be rated.
    CREATE TABLE answers (
        message TEXT PRIMARY KEY,
        thread TEXT NOT NULL,
        run TEXT NOT NULL,
        topic TEXT NOT NULL,
        at REAL NOT NULL
    );
    CREATE INDEX answers_by_thread ON answers (thread, at);

    CREATE TABLE ratings (
        mark TEXT NOT NULL,      -- a message's key, with `button` or the reaction's name
        person TEXT NOT NULL,
        thread TEXT NOT NULL,
        run TEXT NOT NULL,       -- whose answer the message held then
        value INTEGER NOT NULL,  -- 1, -1, or 0 once it is taken back
        at REAL NOT NULL,
        PRIMARY KEY (mark, person)
    );

    CREATE TABLE corrections (
        run TEXT NOT NULL,
        person TEXT NOT NULL,
        thread TEXT NOT NULL,
        at REAL NOT NULL,
        text TEXT NOT NULL,
        message TEXT NOT NULL,
        prompt TEXT NOT NULL,
        waiting INTEGER NOT NULL,
        answered INTEGER NOT NULL,
        PRIMARY KEY (run, person)
    );
    CREATE INDEX corrections_by_thread ON corrections (thread, person);
    CREATE INDEX corrections_by_prompt ON corrections (prompt);

    CREATE TABLE run_records (run TEXT PRIMARY KEY, thread TEXT NOT NULL, at REAL NOT NULL, body TEXT NOT NULL);
    CREATE INDEX run_records_by_age ON run_records (at, run);

    -- What is never indexed again: the entry with this key, and the thread with this key up to the moment `at`.
    CREATE TABLE knowledge_erased (key TEXT PRIMARY KEY, at REAL NOT NULL);

    -- The team's messages and files whose words a thread's log holds.
    CREATE TABLE quoted (
        entry TEXT NOT NULL,
        thread TEXT NOT NULL,
        gone INTEGER NOT NULL,  -- 1: it has changed, 2: it was deleted; and the log is yet to be rewritten
        PRIMARY KEY (entry, thread)
    );
    CREATE INDEX quoted_by_thread ON quoted (thread);
    CREATE INDEX quoted_gone ON quoted (thread) WHERE gone > 0;

    ALTER TABLE told ADD scopes TEXT NOT NULL DEFAULT '[]';  -- those of the team's text that the run held, as JSON
    """,
]

UNMERGED = "knowledge:unmerged"
"""The fact that is set while SQLite's full-text index still holds the terms of deleted passages."""

SQLITE_ONLY = {
    2: f"""
    CREATE VIRTUAL TABLE knowledge_fts USING fts5 (terms, labels, content = knowledge_passages, tokenize = ascii);
    CREATE VIRTUAL TABLE knowledge_fts_terms USING fts5vocab (knowledge_fts, row);
    CREATE TRIGGER knowledge_added AFTER INSERT ON knowledge_passages BEGIN
        INSERT INTO knowledge_fts (rowid, terms, labels) VALUES (new.id, new.terms, new.labels);
    END;
    CREATE TRIGGER knowledge_deleted AFTER DELETE ON knowledge_passages BEGIN
        INSERT INTO knowledge_fts (knowledge_fts, rowid, terms, labels)
        VALUES ('delete', old.id, old.terms, old.labels);
        INSERT OR REPLACE INTO memory VALUES ('{UNMERGED}', old.id);
    END;
    -- A search tests every match against its scope, which is quicker in these short rows.
    CREATE INDEX knowledge_passages_by_scope ON knowledge_passages (id, source, chat, author, at);
    """,
}
"""What follows a step on SQLite alone, by the step's number. It holds nothing that the tables cannot give again."""

POSTGRES_ONLY = {
    2: """
    ALTER TABLE knowledge_passages ADD words tsvector GENERATED ALWAYS AS (
        array_to_tsvector(array_remove(string_to_array(terms || ' ' || labels, ' '), ''))
    ) STORED;
    CREATE INDEX knowledge_passages_by_word ON knowledge_passages USING gin (words);
    """,
}
