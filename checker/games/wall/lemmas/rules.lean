/-!
The rules of the wall game, as `check --prove` knows them. Z3 takes these as given. The tests compare
them with the C++ under every `--rule`, and Lean proves them of the published definitions.
-/

theorem Proof.walk_starts (D : DevilStrategy) : wallTrace D 0 = initialWall := rfl

theorem Proof.walk_steps (D : DevilStrategy) (i : Nat) :
    wallTrace D (i + 1) = nextWall (traceObstacles D i) (wallTrace D i) := rfl

theorem Proof.none_burned (D : DevilStrategy) (z : Option Point) :
    z ∉ (play wallAngel D 0).burned := List.not_mem_nil

theorem Proof.burns_stay (D : DevilStrategy) (n : Nat) (z : Option Point)
    (old : z ∈ (play wallAngel D n).burned) : z ∈ (play wallAngel D (n + 1)).burned :=
  List.mem_append_left _ old

/-- `Nice` binds the Devil only while all her moves have been jumps of `p`. -/
theorem Proof.burn_is_nice (D : DevilStrategy) (p n : Nat) (v : Point) (nice : Nice p D)
    (legal : ∀ m < n, Jump p (current (play wallAngel D m)) (current (play wallAngel D (m + 1))))
    (now : some v ∈ (play wallAngel D (n + 1)).burned)
    (new : some v ∉ (play wallAngel D n).burned) :
    v ≠ origin ∧ ∀ m < n, ¬Jump p (current (play wallAngel D m)) v := by
  have burn := (List.mem_singleton.1 ((List.mem_append.1 now).resolve_left new)).symm
  have spared := nice _ (Proof.journey legal) v burn
  rw [Proof.visited_eq, List.range_succ, List.map_append, List.map_singleton,
    List.dropLast_concat] at spared
  refine ⟨by grind, fun m early => ?_⟩
  have := List.mem_map_of_mem (f := fun m => current (play wallAngel D m)) (List.mem_range.2 early)
  grind

theorem Proof.visited_iff (D : DevilStrategy) (n : Nat) (v : Point) :
    v ∈ (play wallAngel D n).visited ↔ ∃ m ≤ n, current (play wallAngel D m) = v := by
  simp only [Proof.visited_eq, List.mem_map, List.mem_range, Nat.lt_succ_iff]

theorem Proof.visited_length (D : DevilStrategy) (n : Nat) :
    (play wallAngel D n).visited.length = n + 1 := by
  rw [Proof.visited_eq, List.length_map, List.length_range]

/-- Like the next, this is left out under `--rule burns`. -/
theorem Proof.one_burn (D : DevilStrategy) (n : Nat) :
    ∃ new, (play wallAngel D (n + 1)).burned = (play wallAngel D n).burned ++ [new] := ⟨_, rfl⟩

theorem Proof.one_burn_each_round (D : DevilStrategy) (n : Nat) :
    (play wallAngel D n).burned.length = n := by
  induction n with
  | zero => rfl
  | succ n earlier => exact List.length_append.trans (congrArg (· + 1) earlier)
