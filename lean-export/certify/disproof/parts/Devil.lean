/-! The Devil follows his script while the Angel follows the walls, and otherwise passes. So only
that one play decides whether he is nice. -/

section
open AngelDevil

def devil (script : List (Option Point)) : DevilStrategy := fun h =>
  if h = visitedUpTo (script.getD · none) (h.length - 1) then script.getD (h.length - 1) none else none

theorem follows (script : List (Option Point)) (n : Nat) :
    devil script (visitedUpTo (script.getD · none) n) = script.getD n none := by
  rw [devil, length_visitedUpTo, if_pos rfl]

theorem play_eq (script : List (Option Point)) (n : Nat) : play wallAngel (devil script) n =
    { visited := visitedUpTo (script.getD · none) n, burned := (List.range n).map (script.getD · none) } := by
  rw [← (play_follows (follows script) n).1, ← (play_follows (follows script) n).2]

theorem traceObstacles_eq (script : List (Option Point)) (i : Nat) : traceObstacles (devil script) i =
    asSet (obstacles ((List.range (i / 2 + 1)).map (script.getD · none))) := by
  simp only [traceObstacles, play_eq, wallObstacles_eq]

theorem nice {p : Nat} {script : List (Option Point)}
    (rounds : ∀ n < script.length, ∀ z ∈ (script.getD n none).toList,
      (z ≠ origin ∧ ∀ v ∈ (visitedUpTo (script.getD · none) n).dropLast, ¬ Jump p v z) ∨
      ¬ Journey p (visitedUpTo (script.getD · none) n)) : Nice p (devil script) := by
  intro h journey z burn
  unfold devil at burn
  split at burn
  next same =>
    have early : h.length - 1 < script.length := by grind
    have spared := rounds _ early z (Option.mem_toList.mpr burn)
    rw [← same] at spared
    grind
  next => cases burn

theorem not_survives {p : Nat} {A : AngelStrategy} {D : DevilStrategy} (n : Nat)
    (h : ¬ (Jump p (current (play A D n)) (current (play A D (n + 1))) ∧
      some (current (play A D (n + 1))) ∉ (play A D (n + 1)).burned)) : ¬ Survives p A D :=
  fun all => h (all n)

def plays := And.intro play_eq <| And.intro traceObstacles_eq fun script => wallTrace_follows (follows script)

end
