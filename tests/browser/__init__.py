"""A package, so that fixtures can last for these tests and no others."""
