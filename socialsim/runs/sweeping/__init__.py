"""Many runs of one scene, compared in one table."""
