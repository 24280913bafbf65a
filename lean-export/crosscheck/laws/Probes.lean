
open AngelDevil Classical Advocate.Pin

/-- With this, `simp` can decide `Survives` for a Devil who always burns one square. -/
@[simp] theorem burned_by_constant (A : AngelStrategy) (z : Option Point) (n : Nat) :
    (play A (fun _ => z) n).burned = List.replicate n z := by
  induction n with
  | zero => by_definition play
  | succ n ih => rw [List.replicate_succ', ← ih]; by_definition play
