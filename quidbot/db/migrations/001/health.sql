-- Injuries and Scars come from matches. These rows are what people did about them afterwards.
CREATE TABLE treatments (
    server    INTEGER NOT NULL,
    character INTEGER NOT NULL,
    treatment TEXT NOT NULL,
    PRIMARY KEY (server, character)
) STRICT;
