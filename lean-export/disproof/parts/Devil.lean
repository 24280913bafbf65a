/-! The Devil follows his script while the Angel follows the walls, and otherwise passes. So only
that one play decides whether he is nice. -/

section
open AngelDevil

def visitedUpTo (script : List (Option Point)) (n : Nat) : List Point :=
  (List.range (n + 1)).map fun round => wallOutside (walk script (2 * round))

def devil (script : List (Option Point)) : DevilStrategy := fun h =>
  if h = visitedUpTo script (h.length - 1) then script.getD (h.length - 1) none else none

theorem play_eq (script : List (Option Point)) (n : Nat) : play wallAngel (devil script) n =
    { visited := visitedUpTo script n, burned := burnsUpTo script n } := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have burn : devil script (visitedUpTo script n) = script.getD n none := by
      have rounds : (visitedUpTo script n).length - 1 = n := by
        rw [visitedUpTo, List.length_map, List.length_range, Nat.add_one_sub_one]
      rw [devil, rounds, if_pos rfl]
    simp only [play, step, ih, burn, wallAngel_eq, ← burnsUpTo_succ, wallHistory_burnsUpTo]
    simp only [visitedUpTo, List.range_succ, List.map_append, List.map_cons, List.map_nil,
      List.append_assoc, List.cons_append, List.nil_append]

theorem traceObstacles_eq (script : List (Option Point)) (i : Nat) :
    traceObstacles (devil script) i = asSet (obstacles (burnsUpTo script (i / 2 + 1))) := by
  simp only [traceObstacles, play_eq, wallObstacles_eq]

theorem wallTrace_eq (script : List (Option Point)) (i : Nat) :
    wallTrace (devil script) i = walk script i := by
  induction i with
  | zero => rfl
  | succ i ih => simp only [wallTrace, walk, ih, traceObstacles_eq, nextWall_eq]

theorem nice {p : Nat} {script : List (Option Point)}
    (rounds : ∀ n < script.length, ∀ z ∈ (script.getD n none).toList,
      (z ≠ origin ∧ ∀ v ∈ (visitedUpTo script n).dropLast, ¬ Jump p v z) ∨
      ¬ Journey p (visitedUpTo script n)) : Nice p (devil script) := by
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

def plays := And.intro play_eq (And.intro traceObstacles_eq wallTrace_eq)

end
