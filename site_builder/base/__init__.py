"""What knows nothing of courses: paths, problems, outside tools and the cache."""
