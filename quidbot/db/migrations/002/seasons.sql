CREATE INDEX meetings_by_fixture ON meetings (server, season, fixture, id);

-- Matches whose result may no longer change: their season is closed, or a later match or entry
-- counts for their fixture.
CREATE VIEW locked_matches AS
SELECT e.server, e.match, CASE s.stage WHEN 'closed' THEN 'closed' ELSE 'replaced' END AS why
FROM meetings e JOIN seasons s ON s.server = e.server AND s.id = e.season
WHERE e.match NOTNULL
  AND NOT EXISTS (SELECT 1 FROM voided_matches v WHERE v.server = e.server AND v.match = e.match)
  AND (s.stage = 'closed' OR EXISTS (
      SELECT 1 FROM meetings later
      LEFT JOIN matches m ON m.server = later.server AND m.id = later.match
      LEFT JOIN voided_matches v ON v.server = later.server AND v.match = later.match
      WHERE later.server = e.server AND later.season = e.season AND later.fixture = e.fixture
        AND later.id > e.id AND v.match ISNULL
        AND json_extract(m.result, '$.ending') IS NOT 'abandoned'
  ));
