"""The messages of each language, in Fluent: a folder for each code, and a file for each topic.

`fluent` is slow to import, so only `bundle` and `reading` import it, and they are imported on use.
"""
