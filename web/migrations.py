"""The database's layout. Each script takes it one version on. Add to them; never change one."""

MIGRATIONS = (
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, state TEXT NOT NULL, expires REAL NOT NULL);
    CREATE TABLE matches (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        opening TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        match INTEGER NOT NULL,
        turn TEXT NOT NULL
    );
    CREATE INDEX turns_of_a_match ON turns (table_id, match);
    """,
    """
    CREATE TABLE classes (id TEXT PRIMARY KEY, key TEXT NOT NULL, expires REAL NOT NULL);
    CREATE TABLE puzzles (
        number INTEGER PRIMARY KEY,
        class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        set_number INTEGER NOT NULL,
        id TEXT NOT NULL,
        document TEXT NOT NULL,
        UNIQUE (class_id, id)
    );
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        UNIQUE (class_id, key)
    );
    CREATE TABLE answers (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        puzzle TEXT NOT NULL,
        answer TEXT NOT NULL,
        mistake TEXT,
        at REAL NOT NULL,
        PRIMARY KEY (pupil, puzzle)
    );
    """,
    "CREATE TABLE tidied (at REAL NOT NULL);",
    "ALTER TABLE matches ADD COLUMN notes TEXT NOT NULL DEFAULT '[]';",
    """
    ALTER TABLE classes ADD COLUMN name TEXT NOT NULL DEFAULT '';
    CREATE TABLE set_names (
        class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (class_id, number)
    );
    CREATE TABLE devices (id INTEGER PRIMARY KEY, pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, key TEXT);
    CREATE INDEX devices_of_a_pupil ON devices (pupil);
    ALTER TABLE pupils ADD COLUMN code TEXT;
    CREATE UNIQUE INDEX codes ON pupils (class_id, code);
    """
    # Again for the few whose code was taken.
    + "UPDATE OR IGNORE pupils SET code = 100000 + abs(random() % 900000) WHERE code IS NULL;" * 5,
    # Each date was one of expiry, and is now that of last use. Use was not noted before, so it counts from today.
    """
    DROP TABLE tidied;
    ALTER TABLE tables RENAME COLUMN expires TO used;
    ALTER TABLE classes RENAME COLUMN expires TO used;
    UPDATE tables SET used = max(used - 30 * 86400, CAST(strftime('%s') AS REAL));
    UPDATE classes SET used = max(used - 365 * 86400, CAST(strftime('%s') AS REAL));
    ALTER TABLE set_names ADD COLUMN stacks TEXT;
    CREATE TABLE server (url TEXT NOT NULL);
    """,
)
