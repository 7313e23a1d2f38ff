"""Features built on live tables: advice, reviews, rematches, export, import and uploads."""
