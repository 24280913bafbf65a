
/-! So against a Devil who follows a script, they compute `walk`. -/

section
open AngelDevil (nextWall wallObstacles wallHistory wallAngel traceObstacles wallTrace play)

open Classical in
/-- Unlike the laws, this does not depend on which `Decidable` instance a set has. -/
theorem steps_by_test (B : Set Square) (occupied : Square → Bool) (w : Wall)
    (same : ∀ v, v ∈ B ↔ occupied v = true) :
    nextWall B w = next occupied w ∧ AngelDevil.previousWall B w = previous occupied w := by
  rw [nextWall_law, previousWall_law]
  constructor <;> congr 1 <;> funext v <;> rw [Bool.eq_iff_iff, decide_eq_true_iff, same]

theorem walk_step (burn : Nat → Option Square) (i : Nat) (B : Set Square)
    (same : ∀ v, v ∈ B ↔ v ∈ wallObstacles ((List.range (i / 2 + 1)).map burn)) :
    nextWall B (walk burn i) = walk burn (i + 1) := by
  refine (steps_by_test B _ _ fun ⟨x, y⟩ => ?_).1
  simp only [same, wallObstacles_law, List.mem_map, List.mem_range, Occupied, burnsBefore_eq,
    burnsPerRound, stepsPerRound, Nat.one_mul, Bool.decide_or, Bool.or_eq_true, decide_eq_true_eq]

theorem wallHistory_script (burn : Nat → Option Square) (n : Nat) :
    wallHistory ((List.range n).map burn) = walk burn (2 * n) := by
  induction n with
  | zero => exact (wallHistory_law [] none).1
  | succ n ih =>
    have grows : (List.range (n + 1)).map burn = (List.range n).map burn ++ [burn n] := by
      simp only [List.range_succ, List.map_append, List.map_cons, List.map_nil]
    rw [grows, (wallHistory_law _ _).2, ih, ← grows, walk_step, walk_step]
    · rfl
    · simp only [show (2 * n + 1) / 2 = n by omega, implies_true]
    · simp only [Nat.zero_lt_succ, Nat.mul_div_right, implies_true]

theorem play_script (burn : Nat → Option Square) (n : Nat) :
    (play wallAngel (fun h => burn (h.length - 1)) n).burned = (List.range n).map burn ∧
    (play wallAngel (fun h => burn (h.length - 1)) n).visited =
      (List.range (n + 1)).map fun r => outside (walk burn (2 * r)) := by
  induction n with
  | zero => exact (play_law _ _ 0).1.symm
  | succ n ih =>
    have history := wallHistory_script burn (n + 1)
    simp only [List.range_succ, List.map_append, List.map_cons, List.map_nil] at history
    simp only [play_law _ _ n, ih, List.range_succ, List.map_append, List.map_cons, List.map_nil,
      List.length_append, List.length_map, List.length_range, List.length_cons, List.length_nil,
      Nat.zero_add, Nat.add_one_sub_one, wallAngel_law, history, wallOutside_law,
      List.append_assoc, List.cons_append, List.nil_append, and_self]

theorem wallTrace_script (burn : Nat → Option Square) (i : Nat) :
    wallTrace (fun h => burn (h.length - 1)) i = walk burn i := by
  induction i with
  | zero => exact (wallTrace_law _ 0).1
  | succ i ih =>
    rw [(wallTrace_law _ i).2, ih, walk_step]
    simp only [traceObstacles_law, play_script, implies_true]

theorem long_game {rounds count : Nat} {burn wall angel firstBurn}
    (right : Below (Record.rightAt ⟨rounds, burn, wall, angel, firstBurn⟩) count)
    (h : wall 0 = start ∧ 2 * rounds < count) :
    let D : AngelDevil.DevilStrategy := fun h => burn (h.length - 1)
    wallHistory ((List.range rounds).map burn) = wall (2 * rounds) ∧
    (∀ i ≤ 2 * rounds, wallTrace D i = wall i) ∧
    (play wallAngel D rounds).visited = (List.range (rounds + 1)).map angel := by
  have ⟨walls, angel⟩ := Record.walks right h.1 ⟨by simp only [burnsPerRound]; omega, h.2⟩
  simp only [wallHistory_script, wallTrace_script, play_script, List.map_inj_left, List.mem_range,
    Nat.lt_succ_iff]
  exact ⟨walls _ (Nat.le_refl _), walls, angel⟩

theorem short_game {burns : List (Option Square)} {last : Wall} {walls : List Wall}
    {angel : List Square} {count rounds : Nat}
    (h : let game : Record :=
           ⟨rounds, (burns.getD · none), (walls.getD · start), (angel.getD · (0, 0)),
             fun v => burns.findIdx fun burn => burn.rec false (sameSquare v)⟩
         count = 2 * rounds + 1 ∧ burns.length = rounds ∧ walls.length = count ∧
         angel.length = rounds + 1 ∧ game.wall 0 = start ∧ game.wall (2 * rounds) = last ∧
         allFrom game.rightAt 0 count = true) :
    let script := burns
    let D : AngelDevil.DevilStrategy := fun h => script.getD (h.length - 1) none
    wallHistory script = last ∧ (List.range count).map (wallTrace D) = walls ∧
    (play wallAngel D rounds).visited = angel := by
  obtain ⟨rfl, burnCount, wallCount, angelCount, first, rfl, right⟩ := h
  have played := long_game (Below.zero.extend _ right) ⟨first, by simp only [Nat.zero_add,
    Nat.lt_add_one]⟩
  rw [range_map_getD _ _ burnCount, range_map_getD _ _ angelCount] at played
  refine ⟨played.1, .trans ?_ (range_map_getD _ start wallCount), played.2.2⟩
  exact List.map_congr_left fun i early => played.2.1 i (Nat.le_of_lt_succ (List.mem_range.mp early))

theorem single_step {squares : List Square} {w after before : Wall}
    (h : next squares.contains w = after ∧ previous squares.contains w = before) :
    nextWall {v | v ∈ squares} w = after ∧ AngelDevil.previousWall {v | v ∈ squares} w = before := by
  rw [← h.1, ← h.2]
  exact steps_by_test _ _ w fun _ => List.contains_iff_mem.symm

end
