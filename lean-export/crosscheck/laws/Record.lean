
noncomputable def sameSide (d e : Side) : Bool :=
  (d.1.rec e.1.not e.1 : Bool) && d.2.rec e.2.not e.2

@[simp] theorem sameSide_iff (d e : Side) : sameSide d e = true ↔ d = e := by
  obtain ⟨_ | _, _ | _⟩ := d <;> obtain ⟨_ | _, _ | _⟩ := e <;> decide

structure Record where
  rounds : Nat
  burn : Nat → Option Square
  wall : Nat → Wall
  angel : Nat → Square
  firstBurn : Square → Nat

namespace Record
variable (game : Record)

noncomputable def occupied (count : Nat) (v : Square) : Bool :=
  v.1.rec (fun _ => (game.firstBurn v).succ.ble count &&
    (game.burn (game.firstBurn v)).rec false fun z => sameSquare z v) fun _ => true

/-- Burn `i` can be found, wall `i + 1` follows wall `i`, and the Angel is beside her wall. -/
noncomputable def rightAt (i : Nat) : Bool :=
  (game.burn i).rec true (game.occupied i.succ) &&
  ((stepsPerRound.mul game.rounds).ble i ||
    let w := next (game.occupied (burnsBefore i)) (game.wall i)
    sameSquare w.1 (game.wall i.succ).1 && sameSide w.2 (game.wall i.succ).2) &&
  (game.rounds.blt i || sameSquare (game.angel i) (outside (game.wall (stepsPerRound.mul i))))

variable {game}

theorem occupied_iff (count : Nat) (v : Square) : game.occupied count v = true ↔
    v.1 < 0 ∨ game.firstBurn v < count ∧ game.burn (game.firstBurn v) = some v := by
  obtain ⟨x | x, y⟩ := v
  · have : ¬ (x : Int) < 0 := by omega
    simp only [occupied]
    cases game.burn _ <;> simp only [Int.ofNat_eq_natCast, Nat.succ_eq_add_one, Bool.and_false,
      Bool.false_eq_true, this, reduceCtorEq, and_false, or_self, Bool.and_eq_true, Nat.ble_eq,
      Nat.succ_le_iff, sameSquare_iff, Option.some.injEq, false_or]
  · simp only [occupied, Int.negSucc_lt_zero, true_or]

theorem walks {count : Nat} (right : Below game.rightAt count) (first : game.wall 0 = start)
    (enough : burnsPerRound * game.rounds ≤ count ∧ stepsPerRound * game.rounds < count) :
    (∀ i ≤ stepsPerRound * game.rounds, walk game.burn i = game.wall i) ∧
    ∀ r ≤ game.rounds, outside (walk game.burn (stepsPerRound * r)) = game.angel r := by
  simp only [Below, rightAt, Nat.succ_eq_add_one, Nat.mul_eq, Bool.and_eq_true, Bool.or_eq_true,
    Nat.ble_eq, sameSquare_iff, sameSide_iff, ← Prod.ext_iff, Nat.blt_eq] at right
  have found (n : Nat) (v : Square) (within : n ≤ count) :
      Occupied game.burn n v ↔ game.occupied n v = true := by
    rw [occupied_iff]
    refine ⟨fun | .inl left => .inl left | .inr ⟨j, _, burned⟩ => ?_, .imp_right (⟨_, ·⟩)⟩
    have known := (right j (by omega)).1.1
    simp only [burned, occupied_iff] at known
    exact known.imp_right (.imp_left (by omega))
  have walls : ∀ i ≤ stepsPerRound * game.rounds, walk game.burn i = game.wall i := by
    intro i within
    induction i with
    | zero => exact first.symm
    | succ i ih =>
      have early : burnsBefore i ≤ count := by
        simp only [burnsBefore_eq, burnsPerRound, stepsPerRound] at *; omega
      simpa only [walk, found _ _ early, Bool.decide_eq_true, ih (by omega)] using
        (right i (by omega)).1.2.resolve_left (by omega)
  refine ⟨walls, fun r within => ?_⟩
  rw [walls _ (Nat.mul_le_mul_left _ within)]
  exact ((right r (by simp only [stepsPerRound] at *; omega)).2.resolve_left (by omega)).symm

end Record
