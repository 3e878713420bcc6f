ALTER TABLE characters ADD COLUMN claimed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
ALTER TABLE characters ADD COLUMN former_names TEXT NOT NULL DEFAULT '[]';

-- A proposal held a whole build. Now it holds only what differs from the sheet; null removes.
UPDATE characters SET proposal = json_remove(proposal, '$.team')
WHERE json_extract(proposal, '$.team') IS team;

UPDATE characters SET proposal = json_remove(proposal, '$.position')
WHERE json_extract(proposal, '$.position') IS json_extract(sheet, '$.position');

UPDATE characters SET proposal = json_set(
    proposal,
    '$.abilities', json((SELECT json_group_object(name, wanted) FROM (
        SELECT key AS name, value AS wanted FROM json_each(proposal, '$.abilities')
        EXCEPT SELECT key, value FROM json_each(sheet, '$.abilities')
        UNION SELECT key, NULL FROM json_each(sheet, '$.abilities')
        WHERE key NOT IN (SELECT key FROM json_each(proposal, '$.abilities'))
    ))),
    '$.ruling', json((SELECT json_group_object(name, wanted) FROM (
        SELECT key AS name, value AS wanted FROM json_each(proposal, '$.ruling')
        EXCEPT SELECT key, value FROM json_each(sheet, '$.ruling')
        UNION SELECT key, NULL FROM json_each(sheet, '$.ruling')
        WHERE key NOT IN (SELECT key FROM json_each(proposal, '$.ruling'))
    )))
)
WHERE proposal NOTNULL;

CREATE INDEX matches_with_hurts ON matches (server) WHERE instr(result, '"health":{');
