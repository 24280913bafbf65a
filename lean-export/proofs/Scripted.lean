
/-! So against a Devil who follows a script, they compute `walk`. -/

section
open AngelDevil (nextWall wallObstacles wallHistory wallAngel traceObstacles wallTrace play)

theorem walk_step (burn : Nat → Option Square) (i : Nat) (B : Set Square)
    (same : ∀ v, v ∈ B ↔ v ∈ wallObstacles ((List.range (i / 2 + 1)).map burn)) :
    nextWall B (walk burn i) = walk burn (i + 1) := by
  rw [nextWall_law, walk]
  congr 1
  funext ⟨x, y⟩
  simp [same, wallObstacles_law, Occupied, burnsBefore, burnsPerRound, stepsPerRound]

theorem wallHistory_script (burn : Nat → Option Square) (n : Nat) :
    wallHistory ((List.range n).map burn) = walk burn (2 * n) := by
  induction n with
  | zero => exact (wallHistory_law [] none).1
  | succ n ih =>
    have grows : (List.range (n + 1)).map burn = (List.range n).map burn ++ [burn n] := by
      simp [List.range_succ]
    rw [grows, (wallHistory_law _ _).2, ih, ← grows, walk_step, walk_step]
    · rfl
    · simp [show (2 * n + 1) / 2 = n by omega]
    · simp

theorem play_script (burn : Nat → Option Square) (n : Nat) :
    (play wallAngel (fun h => burn (h.length - 1)) n).burned = (List.range n).map burn ∧
    (play wallAngel (fun h => burn (h.length - 1)) n).visited =
      (List.range (n + 1)).map fun r => outside (walk burn (2 * r)) := by
  induction n with
  | zero => exact (play_law _ _ 0).1.symm
  | succ n ih =>
    have history := wallHistory_script burn (n + 1)
    simp [List.range_succ] at history
    simp [play_law _ _ n, ih, wallAngel_law, wallOutside_law, history, List.range_succ]

theorem wallTrace_script (burn : Nat → Option Square) (i : Nat) :
    wallTrace (fun h => burn (h.length - 1)) i = walk burn i := by
  induction i with
  | zero => exact (wallTrace_law _ 0).1
  | succ i ih =>
    rw [(wallTrace_law _ i).2, ih, walk_step]
    simp only [traceObstacles_law, play_script, implies_true]

theorem long_game {game : Record} {count : Nat} (right : Below game.rightAt count)
    (h : game.wall 0 = start ∧ 2 * game.rounds < count) :
    let D := fun h : List Square => game.burn (h.length - 1)
    wallHistory ((List.range game.rounds).map game.burn) = game.wall (2 * game.rounds) ∧
    (List.range (2 * game.rounds + 1)).map (wallTrace D) =
      (List.range (2 * game.rounds + 1)).map game.wall ∧
    (play wallAngel D game.rounds).visited = (List.range (game.rounds + 1)).map game.angel := by
  have ⟨walls, angel⟩ := Record.walks right h.1 ⟨by unfold burnsPerRound; omega, h.2⟩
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
  have played := long_game (Below.zero.extend _ right) ⟨first, by simp⟩
  simpa only [range_map_getD _ _ burnCount, range_map_getD _ _ wallCount,
    range_map_getD _ _ angelCount] using played

end
