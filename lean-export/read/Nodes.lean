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

def member (x s : Json) : Json := node "member" #[x, s]

def negation (p : Json) : Json := node "negation" #[p]

def tuple (parts : Array Json) : Json := joined "pair" 0 parts

/-- A structure with one field as that field, or the other way round. -/
def retyped (type : Expr) (value : Json) : TranslateM Json :=
  return node "tuple" #[value] [("type", ← translateType type)]

/-- Makes a local variable known to the translation. -/
def declare (x : Expr) : TranslateM Json := do
  let declaration ← x.fvarId!.getDecl
  let id ← modifyGet fun tables => (tables.binders, { tables with
    binders := tables.binders + 1, variables := tables.variables.insert x.fvarId! tables.binders })
  return json% {id: $id, name: $(shownName declaration.userName),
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

/-- Has `e` computed once, however often the body uses it. -/
def sharing (go : Translation) (e : Expr) (body : Json → TranslateM Json) : TranslateM Json := do
  if e.isFVar then body (← go e)
  else binding "let" `t (← inferType e) #[← go e] fun x => do body (← mention x)

/-- The function of the local variables on which `e` depends, and those variables. -/
def closure (e : Expr) : MetaM (Expr × Array Expr) := do
  let e ← if e.hasFVar then zetaReduce e else pure e
  let captured := (← sortFVarIds (← (collectFVars {} e).addDependencies).fvarIds).map Expr.fvar
  return (← mkLambdaFVars captured e, captured)

/--
A call of the helper that belongs to `key`, a function of as many arguments as these. If there is
none yet, `define` makes its result type and its body from the body of that function.
-/
def helperCall (go : Translation) (name : Name) (key : Expr) (args : Array Expr)
    (define : Expr → TranslateM (Json × Json)) : TranslateM Json := do
  let index ← (← get).helperIndex[key]?.getDM do
    let index := (← get).helpers.size
    modify fun tables => { tables with
      helpers := tables.helpers.push .null, helperIndex := tables.helperIndex.insert key index }
    let entry ← withReader ({ blamed := ·.blamed, showsPropositions := false, isLeading := false }) <|
      lambdaBoundedTelescope key args.size fun parameters applied => do
        let parameters ← (← parameters.filterM isValue).mapM declare
        let (result, body) ← define applied
        return json% {name: $((privateToUserName name).toString), parameters: $parameters,
          module: $((moduleOf (← getEnv) name).toString), result: $result, body: $body}
    modify fun tables => { tables with helpers := tables.helpers.set! index entry }
    return index
  return node "call" (← (← args.filterM isValue).mapM go) [("helper", index)]

end Advocate
