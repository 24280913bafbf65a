
/-! And so a recorded game that `Record` confirms is theirs. -/

section
open AngelDevil (nextWall wallObstacles wallHistory wallAngel traceObstacles wallTrace play)

theorem play_script (burn : Nat → Option Square) (n : Nat) :
    (play wallAngel (fun h => burn (h.length - 1)) n).burned = (List.range n).map burn ∧
    (play wallAngel (fun h => burn (h.length - 1)) n).visited =
      (List.range (n + 1)).map fun r => outside (walk burn (2 * r)) :=
  play_follows (fun n => congrArg burn (length_visitedUpTo n)) n

theorem wallTrace_script (burn : Nat → Option Square) (i : Nat) :
    wallTrace (fun h => burn (h.length - 1)) i = walk burn i :=
  wallTrace_follows (fun n => congrArg burn (length_visitedUpTo n)) i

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
