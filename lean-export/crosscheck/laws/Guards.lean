
/-! Likewise for the runs of σ_n with which Σ_n guards its sides. They lie one after another in the
same tables, and each side has a `base` and a `length` in them at each turn. -/

structure Guards where
  reentry : SneakyAngel.Reentry
  n : Nat
  path : Nat → Square
  /-- From here on all are hints, and are checked. -/
  x : Nat → Int
  pick : Nat → Int
  sum : Nat → Int
  turnOf : Square → Nat
  base : Nat → Nat
  length : Nat → Nat

namespace Guards
open SneakyAngel (region fed corners freeWish bigSigma rowByRow nextPick picks sigma)
variable (guards : Guards)

def row (base : Nat) : Row :=
  ⟨guards.n, (guards.x <| base + ·), (guards.pick <| base + ·),
    fun j => if j = 0 then 0 else guards.sum (base + j - 1), fun v => guards.turnOf (v.1, base)⟩

def key (side : Square) (k : Nat) : Nat := 5 * k + (side.1 + 2 * side.2 + 2).toNat

noncomputable def rightOn (k : Nat) (side : Square) : Bool :=
  let length := guards.length (key side k)
  let longer := guards.length (key side (k + 1))
  let base := guards.base (key side (k + 1))
  if k < 8 * guards.n + 4 then longer == 0
  else if region guards.n (guards.path k) = some side then
    longer == length + 1 && (length == 0 || base == guards.base (key side k)) &&
    (guards.row base).x length == (if side.1 = 0 then (guards.path k).1 else (guards.path k).2) &&
    (guards.row base).rightAt length
  else if guards.reentry = .fresh then longer == 0
  else longer == length && base == guards.base (key side k)

def sides : List Square := [(1, 0), (-1, 0), (0, 1), (0, -1)]

noncomputable def rightAt (k : Nat) : Bool := sides.all (guards.rightOn k)

def wish (k : Nat) : Option Square :=
  let n := guards.n
  if k < 8 * n + 4 then (corners n)[k]?
  else (region n (guards.path k)).bind fun side =>
    let pick := (guards.row (guards.base (key side (k + 1)))).pick (guards.length (key side k))
    if 10 * n < pick.natAbs then none
    else if side.1 = 0 then some (pick, 10 * n * side.2)
    else some (10 * n * side.1, pick)

def fill (burn : Nat → Square) (cursor : Nat → Nat) (turnOf : Square → Nat) : Fill :=
  ⟨guards.wish, (20 * guards.n + 1) * (20 * guards.n + 1),
    rowByRow (10 * guards.n) (-(10 * guards.n)), burn, cursor, turnOf⟩

variable {guards} {count : Nat}

theorem sigma_sees (n : Nat) {x y : Nat → Int} {k : Nat} (same : ∀ j ≤ k, x j = y j) :
    sigma n x k = sigma n y k := by
  have next (j : Nat) (within : j ≤ k) : nextPick n x j = nextPick n y j := by
    funext earlier
    simp only [nextPick, same j within]
    split
    · rfl
    · rw [same _ (by omega)]
  have all (j : Nat) (within : j ≤ k) : picks n x j = picks n y j := by
    induction j with
    | zero => rfl
    | succ j ih => simp only [picks, ih (by omega), next j (by omega)]
  rw [sigma, sigma, next k (by omega), all k (by omega)]

theorem region_mem {n : Nat} {v side : Square} (h : region n v = some side) : side ∈ sides := by
  have unit (a : Int) (_ : 9 * n < a.natAbs) : a.sign = 1 ∨ a.sign = -1 := by
    simp only [Int.sign_eq_one_iff_pos, Int.sign_eq_neg_one_iff_neg]; omega
  unfold region at h
  split at h
  · rcases unit _ ‹_› with e | e <;> simp only [sides, Int.reduceNeg, ← Option.some.inj h, e,
      List.mem_cons, Prod.mk.injEq, Int.reduceEq, and_self, reduceCtorEq, and_false,
      List.not_mem_nil, or_self, or_false, or_true, Int.neg_eq_zero]
  split at h
  · rcases unit _ ‹_› with e | e <;> simp only [sides, Int.reduceNeg, ← Option.some.inj h, e,
      List.mem_cons, Prod.mk.injEq, reduceCtorEq, and_true, Int.reduceEq, and_self,
      List.not_mem_nil, or_self, or_false, Int.neg_eq_zero, or_true]
  · contradiction

theorem fed_eq (right : Below guards.rightAt count) {side : Square} (known : side ∈ sides)
    (zero : guards.length (key side 0) = 0) (k : Nat) (within : k ≤ count) :
    fed guards.reentry guards.n guards.path side k =
      (List.range (guards.length (key side k))).map (guards.row (guards.base (key side k))).x ∧
    Below (guards.row (guards.base (key side k))).rightAt (guards.length (key side k)) := by
  induction k with
  | zero => simp only [fed, zero, List.range_zero, List.map_nil, Below, Nat.not_lt_zero,
      false_implies, implies_true, and_self]
  | succ k ih =>
    have ih := ih (by omega)
    have step := List.all_eq_true.mp (right k within) side known
    simp only [rightOn] at step
    rw [fed]
    by_cases early : k < 8 * guards.n + 4
    · simp only [early, if_true, beq_iff_eq] at step ⊢
      simp only [step, List.range_zero, List.map_nil, Below, Nat.not_lt_zero, false_implies,
        implies_true, and_self]
    by_cases inside : region guards.n (guards.path k) = some side
    · simp only [early, inside, if_true, if_false, Bool.and_eq_true, Bool.or_eq_true,
        beq_iff_eq] at step ⊢
      obtain ⟨⟨⟨longer, kept⟩, seen⟩, picked⟩ := step
      rw [longer, List.range_succ, List.map_append, ← seen, ih.1, Below, Nat.forall_lt_succ_right]
      rcases kept with e | e <;> rw [e] at picked ⊢
      · exact ⟨rfl, nofun, picked⟩
      · exact ⟨rfl, ih.2, picked⟩
    by_cases fresh : guards.reentry = .fresh <;>
      simp only [early, inside, fresh, if_true, if_false, Bool.and_eq_true, beq_iff_eq] at step ⊢
    · simp only [step, List.range_zero, List.map_nil, Below, Nat.not_lt_zero, false_implies,
        implies_true, and_self]
    · rwa [step.1, step.2]

theorem runs {burn cursor turnOf} (guarded : Below guards.rightAt count)
    (right : Below (guards.fill burn cursor turnOf).rightAt count)
    (zero : (∀ side ∈ sides, guards.length (key side 0) = 0) ∧ cursor 0 = 0) :
    ∀ k < count, bigSigma guards.reentry guards.n guards.path k = some (burn k) := by
  refine Fill.runs right zero.2 fun k within => ?_
  simp only [freeWish, fill, wish]
  refine ite_congr rfl (fun _ => rfl) fun late => Option.bind_congr fun side inside => ?_
  have known := region_mem inside
  have step := List.all_eq_true.mp (guarded k within) side known
  simp only [rightOn, late, inside, if_true, if_false, Bool.and_eq_true, beq_iff_eq] at step
  have ⟨run, picks⟩ := fed_eq guarded known (zero.1 side known) (k + 1) within
  rw [step.1.1.1] at run picks
  rw [run, ← Row.runs picks rfl _ (Nat.lt_succ_self _), List.length_map, List.length_range,
    Nat.add_sub_cancel, sigma_sees (y := (guards.row (guards.base (key side (k + 1)))).x)]
  · rfl
  · intro j early
    simp only [List.getD_eq_getElem?_getD, List.length_map, List.length_range,
      Nat.lt_succ_of_le early, getElem?_pos, List.getElem_map, List.getElem_range, Option.getD_some]

end Guards
