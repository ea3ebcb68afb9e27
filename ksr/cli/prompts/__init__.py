"""The prompts. They show what a session of the library holds and hand it what is typed."""
