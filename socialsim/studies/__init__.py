"""Questions asked of one model: attraction, campaigns and clusters. `runs` exports the names."""
