/-!
What proofs need to know of the wall game's definitions, whichever way those are written. A proof
gets just the declarations that it names, and they follow one another in this order.
-/

theorem Proof.subset_iff {α : Type} (s t : Set α) : s ⊆ t ↔ ∀ a, a ∈ s → a ∈ t := Iff.rfl

theorem Proof.same_iff {α : Type} (s t : Set α) : s = t ↔ ∀ a, a ∈ s ↔ a ∈ t := Set.ext_iff

/-- It lets `simp` find the `k` in `∃ k : Nat, … ∧ ↑k = a`. -/
theorem Proof.cast_eq (k : Nat) (a : Int) : (k : Int) = a ↔ k = a.toNat ∧ 0 ≤ a := by omega

theorem Proof.jump_iff (p : Nat) (u v : Point) :
    Jump p u v ↔ v.1 ≤ u.1 + p ∧ u.1 ≤ v.1 + p ∧ v.2 ≤ u.2 + p ∧ u.2 ≤ v.2 + p := by
  unfold Jump; omega

theorem Proof.jump_wider {p q : Nat} {u v : Point} (wider : p ≤ q) (near : Jump p u v) :
    Jump q u v := by
  rw [Proof.jump_iff] at *; omega

theorem Proof.box_iff (p : Nat) (v : Point) : InBox p v ↔ Jump p origin v := Iff.rfl

theorem Proof.origin_eq : origin = (0, 0) := rfl

theorem Proof.neighbor_eq (v : Point) (d : SquareSide) : sideNeighbor v d =
    bif d.1 then (bif d.2 then (v.1, v.2 - 1) else (v.1, v.2 + 1))
    else (bif d.2 then (v.1 - 1, v.2) else (v.1 + 1, v.2)) := by
  obtain ⟨_ | _, _ | _⟩ := d <;> rfl

theorem Proof.opposite_eq (d : SquareSide) : oppositeSide d = (d.1, !d.2) := rfl

theorem Proof.adjacent_iff (u v : Point) :
    SquareAdjacent u v ↔ (v.1 - u.1).natAbs + (v.2 - u.2).natAbs = 1 := by
  unfold SquareAdjacent
  simp -failIfUnchanged only [Prod.exists, Bool.exists_bool, Proof.neighbor_eq, cond_true,
    cond_false, Prod.ext_iff] <;> omega

theorem Proof.exposed_iff (s : Finset Point) (v : Point) (d : SquareSide) :
    d ∈ exposedSides s v ↔ sideNeighbor v d ∉ s := by
  simp only [exposedSides, Finset.mem_filter, Finset.mem_univ, true_and]

theorem Proof.outline_iff (s : Finset Point) (w : Point × SquareSide) :
    w ∈ boundaryWalls s ↔ w.1 ∈ s ∧ sideNeighbor w.1 w.2 ∉ s := by
  simp only [boundaryWalls, Finset.mem_filter, Finset.mem_product, Finset.mem_univ,
    Finset.mem_biUnion, Finset.mem_image, Proof.exposed_iff]
  grind

theorem Proof.tangent_eq (d : SquareSide) : tangentSide d = (!d.1, d.1 != d.2) := by
  obtain ⟨_ | _, _ | _⟩ := d <;> rfl

theorem Proof.outside_eq (w : Wall) : wallOutside w = sideNeighbor w.1 w.2 := rfl

theorem Proof.boundary_iff (B : Set Point) (w : Wall) :
    IsBoundaryWall B w ↔ w.1 ∈ B ∧ sideNeighbor w.1 w.2 ∉ B := Iff.rfl

theorem Proof.start_eq : initialWall = ((-1, 0), (false, false)) := rfl

theorem Proof.obstacles_iff (burns : List (Option Point)) (v : Point) :
    v ∈ wallObstacles burns ↔ v.1 < 0 ∨ some v ∈ burns := by
  first | exact Iff.rfl | exact Or.comm

/-- The three ways to follow a wall in the direction `along`, whose opposite is `back`. -/
def Proof.Follows (B : Set Point) (w : Wall) (along back : SquareSide) (after : Wall) : Prop :=
  let ahead := sideNeighbor w.1 along
  let diagonal := sideNeighbor ahead w.2
  ahead ∉ B ∧ after = (w.1, along) ∨ ahead ∈ B ∧ diagonal ∉ B ∧ after = (ahead, w.2) ∨
    ahead ∈ B ∧ diagonal ∈ B ∧ after = (diagonal, back)

theorem Proof.next_cases (B : Set Point) (w : Wall) :
    Proof.Follows B w (tangentSide w.2) (oppositeSide (tangentSide w.2)) (nextWall B w) := by
  unfold Proof.Follows nextWall; grind
grind_pattern Proof.next_cases => nextWall B w

open Classical in
theorem Proof.next_eq (B : Set Point) (w : Wall) : nextWall B w =
    let ahead := sideNeighbor w.1 (tangentSide w.2)
    if ahead ∉ B then (w.1, tangentSide w.2)
    else if sideNeighbor ahead w.2 ∉ B then (ahead, w.2)
    else (sideNeighbor ahead w.2, oppositeSide (tangentSide w.2)) := by
  have := Proof.next_cases B w
  grind [Proof.Follows]

theorem Proof.previous_cases (B : Set Point) (w : Wall) :
    Proof.Follows B w (oppositeSide (tangentSide w.2)) (tangentSide w.2) (previousWall B w) := by
  have twice : ∀ d, oppositeSide (oppositeSide d) = d := by rintro ⟨_, _ | _⟩ <;> rfl
  unfold Proof.Follows previousWall; grind
grind_pattern Proof.previous_cases => previousWall B w

theorem Proof.next_jump (B : Set Point) (w : Wall) :
    Jump 1 (wallOutside w) (wallOutside (nextWall B w)) := by
  obtain ⟨-, eq⟩ | ⟨-, -, eq⟩ | ⟨-, -, eq⟩ := Proof.next_cases B w <;> rw [eq] <;>
    obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;>
    simp only [Proof.jump_iff, Proof.outside_eq, Proof.neighbor_eq, Proof.tangent_eq,
      Proof.opposite_eq, cond_true, cond_false, Bool.not_true, Bool.not_false, bne_self_eq_false,
      Bool.true_bne, Bool.false_bne] <;> omega

theorem Proof.next_boundary {B : Set Point} {w : Wall} (on : IsBoundaryWall B w) :
    IsBoundaryWall B (nextWall B w) := by
  have back : sideNeighbor (sideNeighbor (sideNeighbor w.1 (tangentSide w.2)) w.2)
      (oppositeSide (tangentSide w.2)) = sideNeighbor w.1 w.2 := by
    obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;>
      simp only [Proof.neighbor_eq, Proof.tangent_eq, Proof.opposite_eq, cond_true, cond_false,
        Bool.not_true, Bool.not_false, Bool.true_bne, Bool.false_bne, Int.add_sub_cancel,
        Int.sub_add_cancel]
  obtain ⟨free, eq⟩ | ⟨full, free, eq⟩ | ⟨-, full, eq⟩ := Proof.next_cases B w <;> rw [eq]
  · exact ⟨on.1, free⟩
  · exact ⟨full, free⟩
  · exact (Proof.boundary_iff ..).2 ⟨full, back.symm ▸ on.2⟩

/-- What most proofs need of a step, with no cases. -/
theorem Proof.next_summary (B : Set Point) (w : Wall) :
    Jump 1 (wallOutside w) (wallOutside (nextWall B w)) ∧
    (IsBoundaryWall B w → IsBoundaryWall B (nextWall B w)) :=
  ⟨Proof.next_jump B w, Proof.next_boundary⟩
grind_pattern Proof.next_summary => nextWall B w

theorem Proof.history_nil : wallHistory [] = initialWall := by
  rw [wallHistory]; rfl

theorem Proof.history_append (burns : List (Option Point)) (z : Option Point) :
    wallHistory (burns ++ [z]) = nextWall (wallObstacles (burns ++ [z]))
      (nextWall (wallObstacles (burns ++ [z])) (wallHistory burns)) := by
  rw [wallHistory]; simp

theorem Proof.halves (n : Nat) : 2 * n / 2 = n ∧ (2 * n + 1) / 2 = n := by omega

theorem Proof.obstacles_at (D : DevilStrategy) (i : Nat) :
    traceObstacles D i = wallObstacles (play wallAngel D (i / 2 + 1)).burned := rfl

theorem Proof.history_at (D : DevilStrategy) (n : Nat) :
    wallHistory (play wallAngel D n).burned = wallTrace D (2 * n) := by
  induction n with
  | zero => exact Proof.history_nil
  | succ n earlier =>
    have ⟨even, odd⟩ := Proof.halves n
    show wallHistory (_ ++ [_]) =
      nextWall (traceObstacles D (2 * n + 1)) (nextWall (traceObstacles D (2 * n)) _)
    rw [Proof.history_append, earlier, Proof.obstacles_at, Proof.obstacles_at, even, odd]
    rfl

theorem Proof.visited_succ (A : AngelStrategy) (D : DevilStrategy) (n : Nat) :
    (play A D (n + 1)).visited = (play A D n).visited ++ [current (play A D (n + 1))] := by
  simp [play, step, current]

theorem Proof.current_at (D : DevilStrategy) (n : Nat) :
    current (play wallAngel D n) = wallOutside (wallTrace D (2 * n)) := by
  cases n with
  | zero => rfl
  | succ n =>
    rw [← Proof.history_at]
    simp [play, step, current, wallAngel]

theorem Proof.visited_eq (A : AngelStrategy) (D : DevilStrategy) (n : Nat) :
    (play A D n).visited = (List.range (n + 1)).map fun m => current (play A D m) := by
  induction n with
  | zero => rfl
  | succ n earlier =>
    rw [Proof.visited_succ, earlier, List.range_succ (n := n + 1), List.map_append]
    rfl

theorem Proof.journey {p : Nat} {A : AngelStrategy} {D : DevilStrategy} {n : Nat}
    (legal : ∀ m < n, Jump p (current (play A D m)) (current (play A D (m + 1)))) :
    Journey p (play A D n).visited := by
  have first : current (play A D 0) = origin := rfl
  rw [Proof.visited_eq]
  unfold Journey
  refine ⟨by simp [List.range_succ_eq_map, first], fun m => ?_⟩
  have := legal m
  grind
