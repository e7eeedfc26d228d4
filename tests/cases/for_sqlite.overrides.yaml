format: 1
function_names: {strip_prefix: [sqlite3_], snake_case: true}
enums:
  Result: SQLITE_OK..SQLITE_DONE
  Open: SQLITE_OPEN_*
flags: [Open]
strip_prefix: {Result: SQLITE_, Open: SQLITE_OPEN_}
status:
  type: int
  enum: Result
  success: [0, 100, 101]
  except: ["sqlite3_column_*", "sqlite3_value_*", "*_count", "*_changes", "*version_number"]
  keep: [sqlite3_step]
library:
  errors: {class: Error, text: sqlite3_errstr, logs: {sqlite3_exec: sqlite3_errmsg}}
parameters:
  "sqlite3_open*": {ppDb: out}
  "sqlite3_prepare*": {ppStmt: out}
  sqlite3_column_text: {return: str}
  sqlite3_exec: {callback: {role: callback, lifetime: call}}
