import Advocate.Frontend
import Advocate.Recurrence
import Advocate.Translate
import Advocate.Witness

/-! The reader as a program: what it makes of each statement that the front end hands over. -/

open Lean

namespace Advocate

/-- The fields of a request that the front end does not look at. -/
structure Purpose where
  explains : Bool
  /-- If there are any, no statement is translated. Each is for the statement with that hash, and that trial. -/
  examples : Array (Nat × Nat × Witness.Example)
  deriving FromJson

/-- The translation of the first trial, with those of the `others` that can be run. -/
def treat (purpose : Purpose) (statement : Expr) : MetaM Json := do
  let hash := statement.hash.toNat
  let trials := withLimits (trialsOf statement)
  if !purpose.examples.isEmpty then
    let own := purpose.examples.zipIdx.filter (·.1.1 == hash)
    let opinions ← own.mapM fun ((_, index, given), i) => do
      let some trial := (← trials)[index]? | throwError "Lean did not find the same trials again"
      return (toString i, ← Witness.opinion trial.statement given)
    return json% {opinions: $(Json.mkObj opinions.toList)}
  let mut shared := json% {hash: $hash}
  if purpose.explains then shared := shared.setObjVal! "understood" (← withLimits (faithfulText statement))
  let mut translations := #[]
  match ← tryCatchRuntimeEx (Except.ok <$> trials) (.error <$> reasonOf ·) with
  | .error reason => return shared.setObjVal! "refusal" reason
  | .ok trials => for trial in trials, index in [:trials.size] do
    let translation := ((← translate trial.statement).mergeObj (trial.description index)).mergeObj shared
    let isRefused := (translation.getObjVal? "refusal").isOk
    if isRefused && index == 0 then return translation
    unless isRefused do translations := translations.push translation
  return translations[0]!.setObjVal! "others" (.arr ((translations.extract 1).map fun other => json% {translation: $other}))

unsafe def main (arguments : List String) : IO Unit := do
  Frontend.main (treat (← Frontend.readJson Purpose arguments.head!)) arguments

end Advocate
