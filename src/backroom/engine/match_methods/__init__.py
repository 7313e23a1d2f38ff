"""The methods of `Match` outside its loop, a file for each job. `match.py` binds them."""
