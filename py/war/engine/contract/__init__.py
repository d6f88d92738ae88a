"""Everything that crosses between the engine and a page, as typed records.

They are TypedDicts, so they are JSON as they stand and cost a move nothing.
`python3 py/run.py lint --fix` writes js/types/contract.d.ts from them.
"""
