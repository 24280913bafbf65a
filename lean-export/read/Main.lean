import Advocate.Frontend
import Advocate.Translate
import Advocate.Witness

/-! The reader as a program: what it makes of each statement that the front end hands over. -/

open Lean

namespace Advocate

/-- The fields of a request that the front end does not look at. -/
structure Purpose where
  explains : Bool
  /-- If there are any, no statement is translated. Each is for the statement with that hash. -/
  examples : Array (Nat × Witness.Example)
  deriving FromJson

def treat (purpose : Purpose) (statement : Expr) : MetaM Json := do
  let hash := statement.hash.toNat
  if !purpose.examples.isEmpty then
    let own := purpose.examples.zipIdx.filter (·.1.1 == hash)
    let opinions ← own.mapM fun ((_, given), i) => return (toString i, ← Witness.opinion statement given)
    return json% {opinions: $(Json.mkObj opinions.toList)}
  let translation := (← translate statement).setObjVal! "hash" hash
  unless purpose.explains do return translation
  return translation.setObjVal! "understood" (← withLimits (faithfulText statement))

unsafe def main (arguments : List String) : IO Unit := do
  Frontend.main (treat (← Frontend.readJson Purpose arguments.head!)) arguments

end Advocate
