"""From a question to ranked rules. The only importer of Whoosh."""
