"""Makes the site's files from compiled lessons, and writes them."""
