"""The arcade in a browser, on Pyodide. Only bridge.py runs there; the rest builds the site."""
