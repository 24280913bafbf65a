import Advocate.Types

/-! Building the JSON of terms, which `decode.cpp` reads. That also works out each node's type. -/

open Lean Meta

namespace Advocate

/-- The translation of terms, which is handed to those of its parts that need it. -/
abbrev Translation := Expr → TranslateM Json

def node (op : String) (args : Array Json) (more : List (String × Json) := []) : Json :=
  .mkObj (("op", op) :: ("args", .arr args) :: more)

def literal (kind : String) (value : Nat) : Json :=
  node "literal" #[] [("type", typeNode kind), ("value", value)]

def joined (op : String) (unit : Nat) (parts : Array Json) : Json :=
  parts.back?.elim (literal "prop" unit) fun last => parts.pop.foldr (node op #[·, ·]) last

def conjunction : Array Json → Json := joined "conjunction" 1

def tuple (parts : Array Json) : Json := joined "pair" 0 parts

/-- Makes a local variable known to the translation. -/
def declare (x : Expr) : TranslateM Json := do
  let declaration ← x.fvarId!.getDecl
  let id ← modifyGet fun tables => (tables.binders, { tables with
    binders := tables.binders + 1, variables := tables.variables.insert x.fvarId! tables.binders })
  return json% {id: $id, name: $(declaration.userName.eraseMacroScopes.toString),
    type: $(← translateType declaration.type)}

def mention (x : Expr) : TranslateM Json := do
  let some id := (← get).variables[x.fvarId!]? | refuse m!"a recursor, or data that comes from a proof,"
  return node "variable" #[] [("id", id)]

/-- An operation that binds a variable in its last argument. -/
def binding (op : String) (name : Name) (type : Expr) (before : Array Json)
    (body : Expr → TranslateM Json) : TranslateM Json :=
  withLocalDeclD name type fun x => do
    let binder ← declare x
    return node op (before.push (← body x)) [("binder", binder)]

/-- The body of a `forall`, an `exists` or a `collect`, limited to the values that Lean's type has. -/
def guarded (go : Translation) (op : String) (x : Expr) (body : Json) : TranslateM Json := do
  let guards ← (← invariant x).mapM go
  if guards.isEmpty then return body
  return node (if op == "forall" then "implies" else "conjunction") #[conjunction guards, body]

def quantify (go : Translation) (op : String) (name : Name) (type : Expr)
    (body : Expr → TranslateM Json) : TranslateM Json :=
  binding op name type #[] fun x => do guarded go op x (← body x)

/-- Has `e` computed once, however often the body uses it. -/
def sharing (go : Translation) (e : Expr) (body : Json → TranslateM Json) : TranslateM Json := do
  if e.isFVar then body (← go e)
  else binding "let" `t (← inferType e) #[← go e] fun x => do body (← mention x)

end Advocate
