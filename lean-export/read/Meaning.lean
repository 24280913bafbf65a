import Advocate.Importing

/-!
A digest of what a statement means, which stays the same when its definitions move to another
module. The library's constants count by their names, and every other definition by its value, since
the names that Lean makes up for instances and `match`es depend on the file. Proofs do not count,
and nor does the way in which a proposition is decided.
-/

namespace Advocate
open Lean Meta

def moduleOf? (env : Environment) (name : Name) : Option Name :=
  (env.getModuleIdxFor? name).map (env.header.moduleNames[·.toNat]!)

def isInLibrary (env : Environment) (name : Name) : Bool :=
  (moduleOf? env name).any fun module => module == `Advocate.Mathlib ||
    [`Init, `Std, `Lean, `Mathlib, `Batteries].contains module.getRoot

/-- Reports a header's error as Lean would, since an exception looks like a crash. -/
def exitOnAny (messages : MessageLog) : IO Unit := do
  let some message := messages.toList.head? | return
  IO.println (← message.toJson).compress
  IO.Process.exit 1

def mixAll (parts : List UInt64) : UInt64 := parts.foldl mixHash 0

def hasOneValue (type : Expr) : MetaM Bool :=
  isProp type <||> forallTelescopeReducing type (whnfType := true) fun _ result =>
    pure (result.isAppOf ``Decidable)

/--
`bound` has the variables in scope. The constants of `within` count by their names alone, as those
must whose definitions we are in.
-/
partial def digest (within : List Name) (bound : Array Expr) (e : Expr) :
    StateRefT (Std.HashMap (Expr × Nat × List Name) UInt64) MetaM UInt64 := do
  let key := (e, bound.size, within)
  if let some known := (← get)[key]? then return known
  let part := digest within bound
  let binder (tag : UInt64) name type (body : Expr) := withLocalDeclD name type fun x =>
    return mixAll [tag, ← part type, ← digest within (bound.push x) (body.instantiate1 x)]
  let result ← if ← hasOneValue (← inferType e) then pure 1 else match e with
    | .fvar _ => pure (mixHash 2 (hash (bound.idxOf e)))
    | .app f a => do pure (mixAll [3, ← part f, ← part a])
    | .lam name type body _ => binder 4 name type body
    | .forallE name type body _ => binder 5 name type body
    | .letE _ _ value body _ => part (body.instantiate1 value)
    | .mdata _ inner => part inner
    | .proj _ index inner => do pure (mixAll [6, hash index, ← part inner])
    | .const name levels => do
      if isInLibrary (← getEnv) name then pure e.hash else
      if within.contains name then pure (hash (privateToUserName name)) else
      let info ← getConstInfo name
      let closed := digest within #[]
      let named := mixHash (hash (privateToUserName name))
      match info with
      | .defnInfo _ =>
        -- Its value holds the measure, which Lean may have guessed by trying the proof.
        if let some recursion := Elab.WF.eqnInfoExt.find? (← getEnv) name then
          digest (name :: within) #[] (recursion.value.instantiateLevelParams info.levelParams levels)
        else closed (info.instantiateValueLevelParams! levels)
      | .inductInfo type =>
        let parts ← (name :: type.ctors).mapM fun part => do
          let itsType := (← getConstInfo part).instantiateTypeLevelParams levels
          digest (type.all ++ within) #[] itsType
        pure (named (mixAll parts))
      | _ => named <$> closed (info.instantiateTypeLevelParams levels)
    | _ => pure e.hash
  modify (·.insert key result)
  return result

def universesOf (statement : Expr) : List Name := (collectLevelParams {} statement).params.toList

/-- The definitions that are `unexposed` count by their names. -/
def meaningOf (statement : Expr) (unexposed : List Name := []) : MetaM String := do
  let names := universesOf statement
  let numbered := (List.range names.length).map (Level.param <| .num `u ·)
  return toString (← digest unexposed #[] (statement.instantiateLevelParams names numbered) |>.run' {})

end Advocate
