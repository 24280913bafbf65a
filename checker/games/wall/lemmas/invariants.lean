/-!
Invariants of the walk. Nothing here is trusted: before `check --prove` uses one, Z3 proves it from
the rules and from the invariants that its Lean proof names. Under a `--rule`, one that Z3 cannot
prove is left out.
-/

theorem Proof.burns_grow (D : DevilStrategy) (m n : Nat) (later : m ≤ n) (z : Option Point)
    (old : z ∈ (play wallAngel D m).burned) : z ∈ (play wallAngel D n).burned := by
  induction later with
  | refl => exact old
  | step _ earlier => exact Proof.burns_stay D _ z earlier

theorem Proof.moves_are_jumps (D : DevilStrategy) (n : Nat) :
    Jump 2 (current (play wallAngel D n)) (current (play wallAngel D (n + 1))) := by
  have first := Proof.next_jump (traceObstacles D (2 * n)) (wallTrace D (2 * n))
  have second := Proof.next_jump (traceObstacles D (2 * n + 1)) (wallTrace D (2 * n + 1))
  rw [← Proof.walk_steps] at first second
  rw [Proof.current_at, Proof.current_at, show 2 * (n + 1) = 2 * n + 1 + 1 from rfl]
  rw [Proof.jump_iff] at *
  omega

theorem Proof.origin_is_spared (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p)
    (n : Nat) :
    some origin ∉ (play wallAngel D n).burned := by
  induction n with
  | zero => exact Proof.none_burned D _
  | succ n earlier =>
    exact fun now =>
      (Proof.burn_is_nice D p n _ nice
        (fun m _ => Proof.jump_wider wide (Proof.moves_are_jumps D m)) now earlier).1 rfl

/-- A square that she could have jumped to in round `m + 1` is not burned after that round. -/
theorem Proof.reach_is_spared (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p)
    (m n : Nat) (later : m < n) (v : Point) (near : Jump p (current (play wallAngel D m)) v)
    (burned : some v ∈ (play wallAngel D n).burned) :
    some v ∈ (play wallAngel D (m + 1)).burned := by
  induction later with
  | refl => exact burned
  | @step n later earlier =>
    refine earlier (Classical.byContradiction fun new => ?_)
    exact (Proof.burn_is_nice D p n v nice
      (fun m _ => Proof.jump_wider wide (Proof.moves_are_jumps D m)) burned new).2 m later near

/-- Her own square is not burned under her. -/
theorem Proof.footing_is_spared (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p)
    (n : Nat) :
    let square := wallOutside (wallHistory (play wallAngel D (n + 1)).burned)
    some square ∈ (play wallAngel D (n + 2)).burned →
      some square ∈ (play wallAngel D (n + 1)).burned := by
  rw [Proof.history_at, ← Proof.current_at]
  exact Proof.reach_is_spared D p nice wide n (n + 2) (by omega) _
    (Proof.jump_wider wide (Proof.moves_are_jumps D n))

theorem Proof.stays_on_boundary (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p)
    (i : Nat) :
    IsBoundaryWall (traceObstacles D i) (wallTrace D i) := by
  induction i with
  | zero =>
    rw [Proof.walk_starts]
    refine ⟨(Proof.obstacles_iff ..).2 (.inl (by decide)), fun full => ?_⟩
    exact ((Proof.obstacles_iff ..).1 full).elim (by decide) (Proof.origin_is_spared D p nice wide 1)
  | succ i earlier =>
    have on := Proof.walk_steps D i ▸ Proof.next_boundary earlier
    obtain same | ⟨n, rfl⟩ : (i + 1) / 2 = i / 2 ∨ ∃ n, i = 2 * n + 1 :=
      (Nat.mod_two_eq_zero_or_one i).imp (by omega) fun _ => ⟨i / 2, by omega⟩
    · rwa [Proof.obstacles_at, same]
    rw [Proof.obstacles_at, show (2 * n + 1) / 2 = n by omega] at on
    rw [Proof.obstacles_at, show (2 * n + 1 + 1) / 2 = n + 1 by omega]
    have spared := Proof.footing_is_spared D p nice wide n
    rw [Proof.history_at] at spared
    simp only [Proof.boundary_iff, Proof.obstacles_iff] at on ⊢
    exact ⟨on.1.imp id (Proof.burns_stay D _ _), fun full => on.2 (full.imp id spared)⟩

/-- A square that was outside one of her walls is never burned. -/
theorem Proof.outside_is_spared (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p)
    (i n : Nat) :
    some (wallOutside (wallTrace D i)) ∉ (play wallAngel D n).burned := by
  refine fun burned => (Proof.stays_on_boundary D p nice wide i).2 <|
    (Proof.obstacles_iff ..).2 <| .inr <|
    Proof.reach_is_spared D p nice wide (i / 2) (n + i + 1) (by omega) (wallOutside _) ?_ <|
    Proof.burns_grow D n _ (by omega) _ burned
  have one := Proof.next_jump (traceObstacles D (2 * (i / 2))) (wallTrace D (2 * (i / 2)))
  rw [← Proof.walk_steps, Proof.jump_iff] at one
  rw [Proof.current_at, Proof.jump_iff]
  obtain even | odd : 2 * (i / 2) = i ∨ 2 * (i / 2) + 1 = i := by omega
  · rw [even]; omega
  · rw [odd] at one; omega
