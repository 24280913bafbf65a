import Lean

/-! The constants that a statement rests on. -/

open Lean Meta

namespace Advocate

/-- The library's names that a proof or a disproof must know of, mostly since they hide a quantifier. -/
def notable : List Name :=
  [`Set, `Relation.ReflTransGen, `Monotone, `Antitone, `StrictMono, `StrictAnti, `ExistsUnique,
    `Function.Injective, `Function.Surjective, `Function.Bijective, `Function.Involutive,
    `Function.Periodic, `Function.IsFixedPt, `Set.InjOn, `Set.MapsTo, `Set.EqOn]

def isOfLibrary (env : Environment) (name : Name) : Bool :=
  (env.getModuleIdxFor? name).any fun index =>
    let module := env.header.moduleNames[index.toNat]!
    module == `Advocate.Mathlib ||
      [`Init, `Std, `Lean, `Mathlib, `Batteries].contains module.getRoot

partial def gatherGround (env : Environment) (name : Name) :
    StateM (NameSet × Array Name) Unit := do
  if isOfLibrary env name && !notable.contains name || (← get).1.contains name then return
  modify fun (seen, order) => (seen.insert name, order)
  let some info := env.find? name | return
  unless info matches .thmInfo _ do
    for used in info.getUsedConstantsAsSet do gatherGround env used
  modify fun (seen, order) => (seen, order.push name)

/-- The user's and the games' constants behind a statement, each after those that it uses. -/
def groundOf (env : Environment) (statement : Expr) : Array Name :=
  (statement.getUsedConstants.forM (gatherGround env) |>.run ({}, #[])).2.2

/-- Those of them whose bodies the module that defines them keeps to itself. -/
def unexposedIn (env : Environment) (statement : Expr) : Array Name :=
  (groundOf env statement).filter fun name =>
    (env.find? name).any (· matches .axiomInfo _) && wasOriginallyDefn env name

/-- The constants behind a statement, each with what it takes to compute with it. -/
def constantsOf (statement : Expr) : MetaM (Array Json) := do
  let env ← getEnv
  (groundOf env statement).filterMapM fun name => (env.find? name).mapM fun info => do
    let shown := privateToUserName name
    let module := (env.getModuleIdxFor? name).map (env.header.moduleNames[·.toNat]!)
    let isProp ← forallTelescopeReducing info.type fun _ result => pure result.isProp
    let isStuck := info.isDefinition && !shown.isInternalDetail && !env.isProjectionFn name &&
      !isAuxRecursor env name && !(← isInstance name) && (isProp || isNoncomputable env name)
    return json% { name: $shown, module: $((module.map toString).getD ""), stuck: $isStuck,
      recursive: $(← isRecursiveDefinition name) }

end Advocate
