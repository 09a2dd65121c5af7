"""A run on any server. It knows a back end only through `backend.py`."""
