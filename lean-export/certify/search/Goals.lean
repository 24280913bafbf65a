import Advocate.Relevance
import Advocate.Trying

/-! Looking at a goal, and naming its parts in the text of a tactic. -/

open Lean Meta Elab

namespace Advocate.Search

def entries : MetaM (Array LocalDecl) :=
  return (← getLCtx).decls.toArray.filterMap (·.filter (!·.isImplementationDetail))

def hypotheses : MetaM (Array LocalDecl) := do (← entries).filterM (isProp ·.type)

/-- The target, and then the hypotheses from the last. -/
def termsOf (goal : MVarId) : MetaM (Array Expr) := do
  (#[← goal.getType] ++ (← hypotheses).reverse.map (·.type)).mapM instantiateMVars

def spelled (name : Name) : MetaM String := do
  let tokens := Parser.getTokenTable (← getEnv)
  return name.toStringWithToken true fun word => (tokens.find? word).isSome

def textOf (e : Expr) : MetaM String := do
  let text := (← ppExpr e).pretty 10000
  return if text.contains ' ' || text.startsWith "-" then s!"({text})" else text

/-- Names that the context does not have, as like these as can be. -/
def freshNames (wanted : List Name) : MetaM (List String) := do
  let mut taken := (← entries).map (·.userName.eraseMacroScopes)
  let mut names := #[]
  for name in wanted do
    let stem := if name.hasMacroScopes || !name.isAtomic || name.isInternal then "h" else name.getString!
    let numbered := (List.range (taken.size + 1)).map fun i => Name.mkSimple (if i == 0 then stem else s!"{stem}{i}")
    let free := (numbered.find? (!taken.contains ·)).get!
    taken := taken.push free
    names := names.push (← spelled free)
  return names.toList

/-- A proposition with its definitions unfolded, if that brings a connective or a quantifier to light. -/
def opened (e : Expr) : MetaM Expr := do
  let e := (← instantiateMVars e).cleanupAnnotations
  if e.isAppOf ``Not || e.isAppOf ``Ne then return e
  let body ← tryCatchRuntimeEx (withTransparency .default (whnf e)) fun _ => pure e
  return if body.isForall || [``And, ``Or, ``Iff, ``Exists].any body.isAppOf then body else e

def hasQuantifier (e : Expr) : Bool := (e.find? fun part => part.isAppOf ``Exists ||
  part.isForall && part.bindingBody!.hasLooseBVars).isSome

/-- Its arithmetic says all there is to say, and so it is no use to take it apart. -/
partial def isPlain (e : Expr) : MetaM Bool := do
  match_expr ← opened e with
  | And left right => isPlain left <&&> isPlain right
  | Or left right => isPlain left <&&> isPlain right
  | _ => return !hasQuantifier (← opened e)

partial def binderNames : Expr → List Name
  | .forallE name _ body _ | .letE name _ _ body _ => name :: binderNames body
  | .mdata _ inner => binderNames inner
  | _ => []

/-- A pattern for `obtain`, with a `%` for each of its names. -/
structure Pattern where
  text : String := "%"
  names : List Name := [`h]
  deriving Inhabited

def Pattern.pair (first second : Pattern) : Pattern :=
  ⟨s!"⟨{first.text}, {second.text}⟩", first.names ++ second.names⟩

def Pattern.obtaining (pattern : Pattern) (source : String) : MetaM String := do
  let parts := (pattern.text.splitOn "%").zipWith (· ++ ·) ((← freshNames pattern.names) ++ [""])
  return s!"{if pattern.text == "%" then "have" else "obtain"} {String.join parts} := {source}"

/-- Names the witnesses of a fact, and those of its conjuncts that have a quantifier. -/
partial def patternFor (fact : Expr) (depth := 0) : MetaM Pattern := do
  if depth > 6 || (← isPlain fact) then return {}
  match_expr ← opened fact with
  | Exists domain body =>
    let name := if body.isLambda && !body.bindingName!.hasMacroScopes then body.bindingName! else `x
    withLocalDeclD name domain fun x => return .pair { names := [name] } (← patternFor (body.beta #[x]) (depth + 1))
  | And left right => return .pair (← patternFor left (depth + 1)) (← patternFor right (depth + 1))
  | _ => return {}

/-- The closed subterms that are wanted, outermost first. -/
partial def subterms (terms : Array Expr) (isWanted : Expr → MetaM Bool) : MetaM (Array Expr) := do
  let found ← IO.mkRef #[]
  let rec visit (e : Expr) : StateT ExprSet MetaM Unit := do
    if (← get).contains e then return
    modify (·.insert e)
    if !e.hasLooseBVars && (← isWanted e) then found.modify (·.push e)
    match e with
    | .app f a => visitHead f; visit a
    | .lam _ type body _ | .forallE _ type body _ => visit type; visit body
    | .mdata _ inner | .proj _ _ inner | .letE _ _ _ inner _ => visit inner
    | _ => return,
  visitHead (e : Expr) : StateT ExprSet MetaM Unit := do
    let .app f a := e | return
    visitHead f; visit a
  (terms.forM visit).run' {}
  found.get

def hasType (e type : Expr) : MetaM Bool :=
  try withReducible (isDefEq (← inferType e) type) catch _ => pure false

/-- Values that are worth trying for a variable of this name and type, the likeliest first. -/
def guessesFor (name : Name) (type : Expr) (terms : Array Expr) : MetaM (Array Expr) := do
  if let some size ← (type.app1? ``Fin).bindM fun size => return (← evalNat size).filter (· ≤ 4) then
    return ← (Array.range size).mapM (mkNumeral type)
  let locals ← (← entries).reverse.filterM (hasType ·.toExpr type)
  let (same, others) := locals.partition (·.userName == name)
  let inside ← subterms terms fun e => pure ((e.isApp || e.isConst) && !e.hasMVar) <&&> hasType e type
  return (same ++ others).map (·.toExpr) ++ inside

end Advocate.Search
