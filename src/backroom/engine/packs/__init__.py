"""Reading, merging and checking the files that users write: packs and their spreadsheets."""
