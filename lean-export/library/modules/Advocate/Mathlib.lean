/-!
Stands in for Mathlib where it is absent, so that statements and definitions about the games mean
what they would with it. Names, notations and the order of explicit arguments are Mathlib's. Where
Mathlib asks for an algebraic or order structure, we ask only for the operations.

It also has those instances and `simp` lemmas that are known to change the course of a proof, so
that a proof which Mathlib would break is broken here too.

Notations are macros alone, since an elaborator would make every check load Lean's own library.
This is one file because each further module costs another start of Lean.
-/

universe u v
variable {α : Type u} {β : Type v}

notation "ℕ" => Nat
notation "ℤ" => Int

macro "Type*" : term => `(Type _)
macro "Sort*" : term => `(Sort _)

macro modifiers:declModifiers "lemma" name:declId signature:declSig value:declVal : command =>
  `($modifiers:declModifiers theorem $name $signature $value)

/-! Logic. -/

def Xor (p q : Prop) : Prop := p ∧ ¬q ∨ q ∧ ¬p
abbrev Xor' (p q : Prop) : Prop := Xor p q

instance (p q : Prop) [Decidable p] [Decidable q] : Decidable (Xor p q) :=
  inferInstanceAs (Decidable (_ ∨ _))

def ExistsUnique {α : Sort u} (p : α → Prop) : Prop := ∃ a, p a ∧ ∀ other, p other → other = a

macro "∃!" x:Lean.explicitBinders ", " p:term : term => do
  let groups := if x.raw[0].isOfKind ``Lean.unbracketedExplicitBinders then #[x.raw[0][0]]
    else x.raw[0].getArgs.map (·[1])
  if (groups.flatMap (·.getArgs)).size > 1 then
    Lean.Macro.throwErrorAt x "`∃!` takes one variable; for a unique pair, write `∃! p : α × β, …`"
  return ⟨← Lean.expandExplicitBinders ``ExistsUnique x p⟩

macro "∃!" x:ident bound:binderPred ", " p:term : term =>
  `(ExistsUnique fun $x => satisfies_binder_pred% $x $bound ∧ $p)

inductive Relation.ReflTransGen (r : α → α → Prop) (a : α) : α → Prop
  | refl : ReflTransGen r a a
  | tail {b c : α} : ReflTransGen r a b → r b c → ReflTransGen r a c

theorem Relation.ReflTransGen.single {r : α → α → Prop} {a b : α} (step : r a b) :
    ReflTransGen r a b := .tail .refl step

theorem Relation.ReflTransGen.trans {r : α → α → Prop} {a b c : α} (first : ReflTransGen r a b)
    (second : ReflTransGen r b c) : ReflTransGen r a c := by
  induction second with
  | refl => exact first
  | tail _ step earlier => exact earlier.tail step

/-! Numbers. -/

@[grind] def abs [Max α] [Neg α] (a : α) : α := max a (-a)

macro:max atomic("|" noWs) a:term noWs "|" : term => `(abs $a)

@[simp] theorem Nat.cast_natAbs (a : Int) : (a.natAbs : Int) = |a| := by unfold abs; omega

def Nat.dist (a b : Nat) : Nat := max a b - min a b

def Even [Add α] (a : α) : Prop := ∃ half, a = half + half
def Odd [Add α] [Mul α] [OfNat α 1] [OfNat α 2] (a : α) : Prop := ∃ half, a = 2 * half + 1

theorem Nat.even_iff {n : Nat} : Even n ↔ n % 2 = 0 :=
  ⟨fun ⟨_, _⟩ => by omega, fun _ => ⟨n / 2, by omega⟩⟩
theorem Nat.odd_iff {n : Nat} : Odd n ↔ n % 2 = 1 :=
  ⟨fun ⟨_, _⟩ => by omega, fun _ => ⟨n / 2, by omega⟩⟩
theorem Int.even_iff {n : Int} : Even n ↔ n % 2 = 0 :=
  ⟨fun ⟨_, _⟩ => by omega, fun _ => ⟨n / 2, by omega⟩⟩
theorem Int.odd_iff {n : Int} : Odd n ↔ n % 2 = 1 :=
  ⟨fun ⟨_, _⟩ => by omega, fun _ => ⟨n / 2, by omega⟩⟩

instance (n : Nat) : Decidable (Even n) := decidable_of_iff' _ Nat.even_iff
instance (n : Nat) : Decidable (Odd n) := decidable_of_iff' _ Nat.odd_iff
instance (n : Int) : Decidable (Even n) := decidable_of_iff' _ Int.even_iff
instance (n : Int) : Decidable (Odd n) := decidable_of_iff' _ Int.odd_iff

instance : SMul Nat Int := ⟨fun n a => n * a⟩

/-! Orders. -/

class Bot (α : Type u) where
  bot : α

notation "⊥" => Bot.bot

instance : Bot Nat := ⟨0⟩

class Compl (α : Type u) where
  compl : α → α

export Compl (compl)

postfix:max "ᶜ" => compl

class SProd (α : Type u) (β : Type v) (γ : outParam (Type _)) where
  sprod : α → β → γ

infixr:82 " ×ˢ " => SProd.sprod

def Disjoint [LE α] [Bot α] (a b : α) : Prop := ∀ ⦃part⦄, part ≤ a → part ≤ b → part ≤ ⊥

def Monotone [LE α] [LE β] (f : α → β) : Prop := ∀ ⦃a b⦄, a ≤ b → f a ≤ f b
def Antitone [LE α] [LE β] (f : α → β) : Prop := ∀ ⦃a b⦄, a ≤ b → f b ≤ f a
def StrictMono [LT α] [LT β] (f : α → β) : Prop := ∀ ⦃a b⦄, a < b → f a < f b
def StrictAnti [LT α] [LT β] (f : α → β) : Prop := ∀ ⦃a b⦄, a < b → f b < f a

/-! The classes that a type variable may have. Only their operations and instances matter to a check. -/

class Nontrivial (α : Type u) : Prop where
  exists_pair_ne : ∃ a b : α, a ≠ b

class Preorder (α : Type u) extends LE α, LT α where
  protected le_refl : ∀ a : α, a ≤ a
  protected le_trans : ∀ a b c : α, a ≤ b → b ≤ c → a ≤ c
  protected lt_iff_le_not_ge : ∀ a b : α, a < b ↔ a ≤ b ∧ ¬b ≤ a

class PartialOrder (α : Type u) extends Preorder α where
  protected le_antisymm : ∀ a b : α, a ≤ b → b ≤ a → a = b

class LinearOrder (α : Type u) extends PartialOrder α, Min α, Max α, Ord α where
  protected le_total : ∀ a b : α, a ≤ b ∨ b ≤ a
  [toDecidableLE : DecidableLE α]
  [toDecidableLT : DecidableLT α]
  [toDecidableEq : DecidableEq α]
  protected min_def : ∀ a b : α, min a b = if a ≤ b then a else b
  protected max_def : ∀ a b : α, max a b = if a ≤ b then b else a
  protected compare_eq_compareOfLessAndEq : ∀ a b : α, compare a b = compareOfLessAndEq a b

attribute [implicit_reducible, instance 900]
  LinearOrder.toDecidableLE LinearOrder.toDecidableLT LinearOrder.toDecidableEq

instance : LinearOrder Nat where
  le_refl := Nat.le_refl
  le_trans _ _ _ := Nat.le_trans
  lt_iff_le_not_ge := by omega
  le_antisymm _ _ := Nat.le_antisymm
  le_total := Nat.le_total
  min_def _ _ := rfl
  max_def _ _ := rfl
  compare_eq_compareOfLessAndEq _ _ := rfl

instance : LinearOrder Int where
  le_refl := Int.le_refl
  le_trans _ _ _ := Int.le_trans
  lt_iff_le_not_ge := by omega
  le_antisymm _ _ := Int.le_antisymm
  le_total := Int.le_total
  min_def _ _ := rfl
  max_def _ _ := rfl
  compare_eq_compareOfLessAndEq _ _ := rfl

instance (n : Nat) : LinearOrder (Fin n) where
  toMin := minOfLe
  toMax := maxOfLe
  compare a b := compareOfLessAndEq a b
  le_refl := Fin.le_refl
  le_trans _ _ _ := Fin.le_trans
  lt_iff_le_not_ge := by omega
  le_antisymm _ _ := Fin.le_antisymm
  le_total := Fin.le_total
  min_def _ _ := rfl
  max_def _ _ := rfl
  compare_eq_compareOfLessAndEq _ _ := rfl

class Semigroup (α : Type u) extends Mul α where
  protected mul_assoc : ∀ a b c : α, a * b * c = a * (b * c)

class Monoid (α : Type u) extends Semigroup α, One α where
  protected one_mul : ∀ a : α, 1 * a = a
  protected mul_one : ∀ a : α, a * 1 = a

class CommMonoid (α : Type u) extends Monoid α where
  protected mul_comm : ∀ a b : α, a * b = b * a

instance (priority := low) [Monoid α] : Pow α Nat := ⟨fun a n => npowRec n a⟩

instance : CommMonoid Nat :=
  { mul_assoc := Nat.mul_assoc, one_mul := Nat.one_mul, mul_one := Nat.mul_one, mul_comm := Nat.mul_comm }

-- Lean has these for `grind`, with the same operations and laws.
abbrev AddCommMonoid := Lean.Grind.AddCommMonoid
abbrev AddCommGroup := Lean.Grind.AddCommGroup
abbrev Semiring := Lean.Grind.Semiring
abbrev CommSemiring := Lean.Grind.CommSemiring
abbrev Ring := Lean.Grind.Ring
abbrev CommRing := Lean.Grind.CommRing

/-! Functions. -/

def Nat.iterate {α : Sort u} (f : α → α) (times : Nat) (start : α) : α :=
  match times with
  | 0 => start
  | rest + 1 => Nat.iterate f rest (f start)

notation:max f "^[" times "]" => Nat.iterate f times

namespace Function

def Bijective (f : α → β) : Prop := Injective f ∧ Surjective f
def Involutive (f : α → α) : Prop := ∀ a, f (f a) = a
def IsFixedPt (f : α → α) (a : α) : Prop := f a = a
def Periodic [Add α] (f : α → β) (period : α) : Prop := ∀ a, f (a + period) = f a

def update [DecidableEq α] (f : α → β) (place : α) (value : β) (a : α) : β :=
  if a = place then value else f a

end Function

/-! Lists. -/

inductive List.IsChain (r : α → α → Prop) : List α → Prop
  | nil : IsChain r []
  | singleton (a : α) : IsChain r [a]
  | cons_cons {a b : α} {rest : List α} : r a b → IsChain r (b :: rest) → IsChain r (a :: b :: rest)

namespace List
variable {r : α → α → Prop}

attribute [simp] IsChain.nil IsChain.singleton

@[simp] theorem isChain_cons_cons {a b : α} {rest : List α} :
    IsChain r (a :: b :: rest) ↔ r a b ∧ IsChain r (b :: rest) :=
  ⟨fun | .cons_cons first others => ⟨first, others⟩, fun both => .cons_cons both.1 both.2⟩

protected def decideChain [DecidableRel r] (a : α) : ∀ rest, Decidable (IsChain r (a :: rest))
  | [] => isTrue (.singleton a)
  | b :: rest => have := List.decideChain b rest; decidable_of_iff' _ isChain_cons_cons

instance [DecidableRel r] : ∀ l, Decidable (IsChain r l)
  | [] => isTrue .nil
  | a :: rest => List.decideChain a rest

end List

/-! Pairs, on which everything goes by coordinates. -/

namespace Prod

instance [Zero α] [Zero β] : Zero (α × β) := ⟨(0, 0)⟩
instance [One α] [One β] : One (α × β) := ⟨(1, 1)⟩
instance [Neg α] [Neg β] : Neg (α × β) := ⟨fun a => (-a.1, -a.2)⟩
instance [Add α] [Add β] : Add (α × β) := ⟨fun a b => (a.1 + b.1, a.2 + b.2)⟩
instance [Sub α] [Sub β] : Sub (α × β) := ⟨fun a b => (a.1 - b.1, a.2 - b.2)⟩
instance [Mul α] [Mul β] : Mul (α × β) := ⟨fun a b => (a.1 * b.1, a.2 * b.2)⟩
instance [Max α] [Max β] : Max (α × β) := ⟨fun a b => (max a.1 b.1, max a.2 b.2)⟩
instance [Min α] [Min β] : Min (α × β) := ⟨fun a b => (min a.1 b.1, min a.2 b.2)⟩
instance [LE α] [LE β] : LE (α × β) := ⟨fun a b => a.1 ≤ b.1 ∧ a.2 ≤ b.2⟩
instance [LE α] [LE β] : LT (α × β) := ⟨fun a b => a ≤ b ∧ ¬b ≤ a⟩

instance {γ : Type _} [SMul γ α] [SMul γ β] : SMul γ (α × β) := ⟨fun c a => (c • a.1, c • a.2)⟩

instance [LE α] [LE β] [DecidableLE α] [DecidableLE β] : DecidableLE (α × β) :=
  fun _ _ => inferInstanceAs (Decidable (_ ∧ _))

instance [LE α] [LE β] [DecidableLE α] [DecidableLE β] : DecidableLT (α × β) :=
  fun a b => inferInstanceAs (Decidable (a ≤ b ∧ ¬b ≤ a))

instance [Add α] [Add β] [left : @Std.Commutative α (· + ·)] [right : @Std.Commutative β (· + ·)] :
    @Std.Commutative (α × β) (· + ·) :=
  ⟨fun a b => Prod.ext (left.comm a.1 b.1) (right.comm a.2 b.2)⟩

instance [Add α] [Add β] [left : @Std.Associative α (· + ·)] [right : @Std.Associative β (· + ·)] :
    @Std.Associative (α × β) (· + ·) :=
  ⟨fun a b c => Prod.ext (left.assoc a.1 b.1 c.1) (right.assoc a.2 b.2 c.2)⟩

instance [PartialOrder α] [PartialOrder β] : PartialOrder (α × β) where
  le_refl _ := ⟨Preorder.le_refl _, Preorder.le_refl _⟩
  le_trans _ _ _ h g := ⟨Preorder.le_trans _ _ _ h.1 g.1, Preorder.le_trans _ _ _ h.2 g.2⟩
  lt_iff_le_not_ge _ _ := .rfl
  le_antisymm _ _ h g :=
    Prod.ext (PartialOrder.le_antisymm _ _ h.1 g.1) (PartialOrder.le_antisymm _ _ h.2 g.2)

variable {a c : α} {b d : β}

@[simp] theorem neg_mk [Neg α] [Neg β] : -(a, b) = (-a, -b) := rfl
@[simp] theorem mk_add_mk [Add α] [Add β] : (a, b) + (c, d) = (a + c, b + d) := rfl
@[simp] theorem mk_sub_mk [Sub α] [Sub β] : (a, b) - (c, d) = (a - c, b - d) := rfl
@[simp] theorem mk_le_mk [LE α] [LE β] : (a, b) ≤ (c, d) ↔ a ≤ c ∧ b ≤ d := .rfl

end Prod

/-! Sets, each given by its membership test. -/

def Set (α : Type u) : Type u := α → Prop

namespace Set
variable {a b : α} {s t : Set α}

def ofPred (p : α → Prop) : Set α := p

/-- Mathlib's older name. -/
abbrev _root_.setOf (p : α → Prop) : Set α := ofPred p

syntax Builder.binder := Lean.binderIdent ((" : " term) <|> binderPred)?
syntax Builder.binders := Builder.binder <|> (" (" Builder.binder ")")+

macro "{" x:ident " | " p:term "}" : term => `(ofPred fun $x => $p)
macro "{" x:ident " : " type:term " | " p:term "}" : term => `(ofPred fun $x : $type => $p)

-- In `{x ∈ s | p}`, a `Finset` gives a `Finset`. Dot notation lets a macro go by the type of `s`.
macro "{" x:ident bound:binderPred " | " p:term "}" : term =>
  match bound with
  | `(binderPred| ∈ $s) => `(($s).$(Lean.mkIdent `membersWith) fun $x => $p)
  | _ => `(ofPred fun $x => satisfies_binder_pred% $x $bound ∧ $p)

macro (priority := low) "{" value:term " | " binders:Builder.binders "}" : term => do
  let each ← match binders with
    | `(Builder.binders| $one:Builder.binder) => pure #[one]
    | `(Builder.binders| $[($many)]*) => pure many
    | _ => Lean.Macro.throwUnsupported
  let body ← each.foldrM (init := ← `($value = member)) fun
    | `(Builder.binder| $x:binderIdent), p => `(∃ $x:binderIdent, $p)
    | `(Builder.binder| $x:binderIdent : $type), p => `(∃ $x:binderIdent : $type, $p)
    | `(Builder.binder| $x:binderIdent $bound:binderPred), p => `(∃ $x $bound:binderPred, $p)
    | _, _ => Lean.Macro.throwUnsupported
  `(ofPred fun member => $body)

macro (priority := low - 1) "{" pattern:term " | " p:term "}" : term =>
  `(ofPred fun | $pattern => $p)

macro (priority := low - 1) "{" pattern:term " : " type:term " | " p:term "}" : term =>
  `(ofPred (α := $type) fun | $pattern => $p)

instance : Membership α (Set α) := ⟨fun s a => s a⟩
instance : HasSubset (Set α) := ⟨fun s t => ∀ ⦃a⦄, a ∈ s → a ∈ t⟩
instance : LE (Set α) := ⟨fun s t => s ⊆ t⟩
instance : EmptyCollection (Set α) := ⟨{_a | False}⟩
instance : Singleton α (Set α) := ⟨fun b => {a | a = b}⟩
instance : Insert α (Set α) := ⟨fun b s => {a | a = b ∨ a ∈ s}⟩
instance : Union (Set α) := ⟨fun s t => {a | a ∈ s ∨ a ∈ t}⟩
instance : Inter (Set α) := ⟨fun s t => {a | a ∈ s ∧ a ∈ t}⟩
instance : SDiff (Set α) := ⟨fun s t => {a | a ∈ s ∧ a ∉ t}⟩
instance : HasSSubset (Set α) := ⟨fun s t => s ⊆ t ∧ ¬t ⊆ s⟩
instance : LT (Set α) := ⟨fun s t => s ⊂ t⟩
instance : Bot (Set α) := ⟨∅⟩
instance : Compl (Set α) := ⟨fun s => {a | a ∉ s}⟩
instance : SProd (Set α) (Set β) (Set (α × β)) := ⟨fun s t => {a | a.1 ∈ s ∧ a.2 ∈ t}⟩
instance : CoeSort (Set α) (Type u) := ⟨fun s => {a // a ∈ s}⟩

def univ : Set α := {_a | True}
def image (f : α → β) (s : Set α) : Set β := {b | ∃ a ∈ s, f a = b}
def preimage (f : α → β) (s : Set β) : Set α := {a | f a ∈ s}
def range (f : α → β) : Set β := {b | ∃ a, f a = b}

infixr:80 " '' " => image
infixr:80 " ⁻¹' " => preimage

protected abbrev membersWith (s : Set α) (p : α → Prop) : Set α := {a | a ∈ s ∧ p a}

protected abbrev _root_.List.membersWith (l : List α) (p : α → Prop) : Set α := {a | a ∈ l ∧ p a}

def Icc [LE α] (low high : α) : Set α := {a | low ≤ a ∧ a ≤ high}
def Ico [LE α] [LT α] (low high : α) : Set α := {a | low ≤ a ∧ a < high}
def Ioc [LE α] [LT α] (low high : α) : Set α := {a | low < a ∧ a ≤ high}
def Ioo [LT α] (low high : α) : Set α := {a | low < a ∧ a < high}
def Ici [LE α] (low : α) : Set α := {a | low ≤ a}
def Ioi [LT α] (low : α) : Set α := {a | low < a}
def Iic [LE α] (high : α) : Set α := {a | a ≤ high}
def Iio [LT α] (high : α) : Set α := {a | a < high}

protected def Nonempty (s : Set α) : Prop := ∃ a, a ∈ s
protected def Finite (s : Set α) : Prop := ∃ l : List α, ∀ a ∈ s, a ∈ l
protected def Infinite (s : Set α) : Prop := ¬s.Finite

def MapsTo (f : α → β) (s : Set α) (t : Set β) : Prop := ∀ ⦃a⦄, a ∈ s → f a ∈ t
def InjOn (f : α → β) (s : Set α) : Prop := ∀ ⦃a⦄, a ∈ s → ∀ ⦃b⦄, b ∈ s → f a = f b → a = b
def EqOn (f g : α → β) (s : Set α) : Prop := ∀ ⦃a⦄, a ∈ s → f a = g a

@[simp, grind =] theorem mem_ofPred {p : α → Prop} : a ∈ ofPred p ↔ p a := .rfl
@[simp] theorem mem_empty_iff_false : a ∈ (∅ : Set α) ↔ False := .rfl
@[simp] theorem mem_singleton_iff : a ∈ ({b} : Set α) ↔ a = b := .rfl
@[simp] theorem mem_insert_iff : a ∈ insert b s ↔ a = b ∨ a ∈ s := .rfl
@[simp] theorem mem_union : a ∈ s ∪ t ↔ a ∈ s ∨ a ∈ t := .rfl
@[simp] theorem mem_inter_iff : a ∈ s ∩ t ↔ a ∈ s ∧ a ∈ t := .rfl
@[simp] theorem mem_diff : a ∈ s \ t ↔ a ∈ s ∧ a ∉ t := .rfl
@[simp] theorem mem_univ : a ∈ (univ : Set α) := trivial
@[simp] theorem mem_compl_iff : a ∈ sᶜ ↔ a ∉ s := .rfl
@[simp] theorem mem_image {f : α → β} {b : β} : b ∈ f '' s ↔ ∃ a ∈ s, f a = b := .rfl
@[simp] theorem mem_preimage {f : β → α} {b : β} : b ∈ f ⁻¹' s ↔ f b ∈ s := .rfl
@[simp] theorem mem_range {f : β → α} : a ∈ range f ↔ ∃ b, f b = a := .rfl
@[simp] theorem mem_prod {t : Set β} {a : α × β} : a ∈ s ×ˢ t ↔ a.1 ∈ s ∧ a.2 ∈ t := .rfl

section
variable {low high : α}

@[simp] theorem mem_Icc [LE α] : a ∈ Icc low high ↔ low ≤ a ∧ a ≤ high := .rfl
@[simp] theorem mem_Ico [LE α] [LT α] : a ∈ Ico low high ↔ low ≤ a ∧ a < high := .rfl
@[simp] theorem mem_Ioc [LE α] [LT α] : a ∈ Ioc low high ↔ low < a ∧ a ≤ high := .rfl
@[simp] theorem mem_Ioo [LT α] : a ∈ Ioo low high ↔ low < a ∧ a < high := .rfl
@[simp] theorem mem_Ici [LE α] : a ∈ Ici low ↔ low ≤ a := .rfl
@[simp] theorem mem_Ioi [LT α] : a ∈ Ioi low ↔ low < a := .rfl
@[simp] theorem mem_Iic [LE α] : a ∈ Iic high ↔ a ≤ high := .rfl
@[simp] theorem mem_Iio [LT α] : a ∈ Iio high ↔ a < high := .rfl

variable [LE α] [LT α] [DecidableLE α] [DecidableLT α]

instance : Decidable (a ∈ Icc low high) := decidable_of_iff' _ mem_Icc
instance : Decidable (a ∈ Ico low high) := decidable_of_iff' _ mem_Ico
instance : Decidable (a ∈ Ioc low high) := decidable_of_iff' _ mem_Ioc
instance : Decidable (a ∈ Ioo low high) := decidable_of_iff' _ mem_Ioo

end

instance (p : α → Prop) [test : Decidable (p a)] : Decidable (a ∈ {x | p x}) := test
instance : Decidable (a ∈ (∅ : Set α)) := isFalse id
instance : Decidable (a ∈ (univ : Set α)) := isTrue trivial
instance [test : Decidable (a = b)] : Decidable (a ∈ ({b} : Set α)) := test

section
variable [Decidable (a ∈ s)]

instance [Decidable (a = b)] : Decidable (a ∈ insert b s) := decidable_of_iff' _ mem_insert_iff
instance [Decidable (a ∈ t)] : Decidable (a ∈ s ∪ t) := decidable_of_iff' _ mem_union
instance [Decidable (a ∈ t)] : Decidable (a ∈ s ∩ t) := decidable_of_iff' _ mem_inter_iff
instance [Decidable (a ∈ t)] : Decidable (a ∈ s \ t) := decidable_of_iff' _ mem_diff
instance : Decidable (a ∈ sᶜ) := decidable_of_iff' _ mem_compl_iff

end

noncomputable instance : DecidableEq (Set α) := fun _ _ => Classical.propDecidable _

@[ext] theorem ext (same : ∀ a, a ∈ s ↔ a ∈ t) : s = t := funext fun a => propext (same a)

end Set

class SetLike (A : Type u) (α : outParam (Type v)) where
  protected coe : A → Set α

attribute [coe] SetLike.coe

instance {A : Type v} [SetLike A α] : CoeTC A (Set α) := ⟨SetLike.coe⟩

/-!
Finite sets, as lists without repeats whose order is forgotten. All recursion is structural, so that
the kernel can compute with them. Names that Mathlib lacks are protected, so that `open Finset`
brings in no rival to a user's own.
-/

structure Finset (α : Type u) where
  protected listings : Quot fun l m : {l : List α // l.Nodup} => l.1.Perm m.1

namespace Finset
variable {a b : α} {s t : Finset α}

protected def listed (l : List α) (distinct : l.Nodup) : Finset α := ⟨.mk _ ⟨l, distinct⟩⟩

@[elab_as_elim] protected theorem byList {p : Finset α → Prop} (s : Finset α)
    (all : ∀ l distinct, p (.listed l distinct)) : p s :=
  Quot.ind (β := fun listings => p ⟨listings⟩) (fun l => all l.1 l.2) s.listings

/-- Reads `s` as a list, in a way that does not depend on the order. -/
protected def read (s : Finset α) (f : ∀ l : List α, l.Nodup → β)
    (same : ∀ l m hl hm, l.Perm m → f l hl = f m hm) : β :=
  s.listings.lift (fun l => f l.1 l.2) fun l m => same l.1 m.1 l.2 m.2

instance : Membership α (Finset α) :=
  ⟨fun s a => s.read (fun l _ => a ∈ l) fun _ _ _ _ order => propext order.mem_iff⟩

@[ext] theorem ext (same : ∀ a, a ∈ s ↔ a ∈ t) : s = t := by
  induction s using Finset.byList with | _ l hl
  induction t using Finset.byList with | _ m hm
  exact congrArg Finset.mk (Quot.sound ((List.perm_ext_iff_of_nodup hl hm).2 same))

/-- A set that is computed from a list of `s`, and whose members depend only on those of `s`. -/
protected def derive (s : Finset α) (f : ∀ l : List α, l.Nodup → Finset β)
    (p : (α → Prop) → β → Prop) (law : ∀ l hl b, b ∈ f l hl ↔ p (· ∈ l) b) : Finset β :=
  s.read f fun l m hl hm order => ext fun b => by simp only [law, order.mem_iff]

protected theorem mem_derive {f p law} {b : β} : b ∈ s.derive f p law ↔ p (· ∈ s) b :=
  s.byList fun l distinct => law l distinct b

def card (s : Finset α) : Nat := s.read (fun l _ => l.length) fun _ _ _ _ order => order.length_eq

protected def Nonempty (s : Finset α) : Prop := ∃ a, a ∈ s

instance : HasSubset (Finset α) := ⟨fun s t => ∀ ⦃a⦄, a ∈ s → a ∈ t⟩
instance : HasSSubset (Finset α) := ⟨fun s t => s ⊆ t ∧ ¬t ⊆ s⟩
instance : LE (Finset α) := ⟨fun s t => s ⊆ t⟩
instance : LT (Finset α) := ⟨fun s t => s ⊂ t⟩
instance : SetLike (Finset α) α := ⟨fun s => {a | a ∈ s}⟩
instance : CoeSort (Finset α) (Type u) := ⟨fun s => {a // a ∈ s}⟩

theorem subset_iff : s ⊆ t ↔ ∀ ⦃a⦄, a ∈ s → a ∈ t := .rfl
@[simp] theorem mem_coe : a ∈ (s : Set α) ↔ a ∈ s := .rfl

open Classical in
theorem card_le_card (within : s ⊆ t) : s.card ≤ t.card := by
  induction s using Finset.byList with | _ l distinct
  induction t using Finset.byList with | _ m other
  change ∀ ⦃a⦄, a ∈ l → a ∈ m at within
  change l.length ≤ m.length
  clear other
  induction l generalizing m with
  | nil => exact Nat.zero_le _
  | cons a rest earlier =>
    have ⟨new, distinct⟩ := List.nodup_cons.1 distinct
    have has := within List.mem_cons_self
    have := earlier distinct (m.erase a) fun b hb =>
      (List.mem_erase_of_ne fun (same : b = a) => new (same ▸ hb)).2 (within (.tail _ hb))
    have := List.length_erase_of_mem has
    have := List.length_pos_of_mem has
    rw [List.length_cons]; omega

/-! Deciding. -/

instance {p : α → Prop} [DecidablePred p] : Decidable (∃ a ∈ s, p a) :=
  decidable_of_iff (s.read (fun l _ => l.any (p ·)) fun _ _ _ _ order => order.any_eq) <|
    s.byList fun _ _ => List.any_eq_true.trans (by simp only [decide_eq_true_eq]; rfl)

instance {p : α → Prop} [DecidablePred p] : Decidable (∀ a ∈ s, p a) :=
  decidable_of_iff (¬∃ a ∈ s, ¬p a) (by simp)

instance : Decidable s.Nonempty := decidable_of_iff (∃ a ∈ s, True) (by simp [Finset.Nonempty])

section
variable [DecidableEq α]

instance : Decidable (a ∈ s) := decidable_of_iff (∃ b ∈ s, b = a) (by simp)
instance : Decidable (a ∈ (s : Set α)) := inferInstanceAs (Decidable (a ∈ s))
instance : Decidable (s ⊆ t) := inferInstanceAs (Decidable (∀ a ∈ s, a ∈ t))
instance : Decidable (s ⊂ t) := inferInstanceAs (Decidable (s ⊆ t ∧ ¬t ⊆ s))
instance : Decidable (s ≤ t) := inferInstanceAs (Decidable (s ⊆ t))
instance : Decidable (s < t) := inferInstanceAs (Decidable (s ⊂ t))

instance : DecidableEq (Finset α) := fun s t => decidable_of_iff (s ⊆ t ∧ t ⊆ s)
  ⟨fun h => ext fun _ => ⟨(h.1 ·), (h.2 ·)⟩, fun h => h ▸ ⟨fun _ => id, fun _ => id⟩⟩

end

/-! Operations that cannot make repeats. -/

instance : EmptyCollection (Finset α) := ⟨.listed [] .nil⟩
instance : Bot (Finset α) := ⟨∅⟩
instance : Inhabited (Finset α) := ⟨∅⟩
instance : Singleton α (Finset α) := ⟨fun a => .listed [a] (List.pairwise_singleton _ a)⟩

def range (n : Nat) : Finset Nat := .listed (List.range n) List.nodup_range

def filter (p : α → Prop) [DecidablePred p] (s : Finset α) : Finset α :=
  s.derive (fun l distinct => .listed (l.filter (p ·)) (distinct.filter _))
    (fun has a => has a ∧ p a) fun _ _ _ => List.mem_filter.trans (by simp)

protected abbrev membersWith (s : Finset α) (p : α → Prop) [DecidablePred p] : Finset α :=
  s.filter p

protected def imageOneToOne (s : Finset α) (f : α → β) (oneToOne : f.Injective) : Finset β :=
  s.derive (fun l distinct => .listed (l.map f) (distinct.map f fun _ _ ne h => ne (oneToOne h)))
    (fun has b => ∃ a, has a ∧ f a = b) fun _ _ _ => List.mem_map

protected theorem nodup_pairs {l : List α} {m : List β} (hl : l.Nodup) (hm : m.Nodup) :
    (l.flatMap fun a => m.map (a, ·)).Nodup := by
  refine List.pairwise_flatMap.2 ⟨fun _ _ => hm.map _ (by simp), hl.imp fun ne => ?_⟩
  simp only [List.forall_mem_map]
  exact fun _ _ _ _ same => ne (congrArg Prod.fst same)

protected def product (s : Finset α) (t : Finset β) : Finset (α × β) :=
  s.derive
    (fun l hl => t.derive (fun _ hm => .listed _ (Finset.nodup_pairs hl hm))
      (fun has pair => pair.1 ∈ l ∧ has pair.2) fun _ _ (a, b) => List.mem_flatMap.trans (by simp))
    (fun has pair => has pair.1 ∧ pair.2 ∈ t) fun _ _ _ => Finset.mem_derive

instance : SProd (Finset α) (Finset β) (Finset (α × β)) := ⟨Finset.product⟩

@[simp] theorem notMem_empty (a : α) : a ∉ (∅ : Finset α) := List.not_mem_nil
@[simp] theorem mem_singleton : a ∈ ({b} : Finset α) ↔ a = b := List.mem_singleton
@[simp] theorem mem_range {i n : Nat} : i ∈ range n ↔ i < n := List.mem_range

@[simp] theorem mem_filter {p : α → Prop} [DecidablePred p] : a ∈ s.filter p ↔ a ∈ s ∧ p a :=
  Finset.mem_derive

theorem card_filter_le (s : Finset α) (p : α → Prop) [DecidablePred p] : (s.filter p).card ≤ s.card :=
  card_le_card fun _ h => (mem_filter.1 h).1

protected theorem mem_imageOneToOne {f : α → β} {oneToOne} {b : β} :
    b ∈ s.imageOneToOne f oneToOne ↔ ∃ a ∈ s, f a = b := Finset.mem_derive

@[simp] theorem product_eq_sprod {t : Finset β} : s.product t = s ×ˢ t := rfl

@[simp] theorem mem_product {t : Finset β} {pair : α × β} :
    pair ∈ s ×ˢ t ↔ pair.1 ∈ s ∧ pair.2 ∈ t := Finset.mem_derive

theorem disjoint_left : Disjoint s t ↔ ∀ ⦃a⦄, a ∈ s → a ∉ t :=
  ⟨fun apart a hs ht => notMem_empty a <|
    @apart {a} (fun _ h => mem_singleton.1 h ▸ hs) (fun _ h => mem_singleton.1 h ▸ ht) a
      (mem_singleton.2 rfl),
   fun apart _ hs ht _ h => (apart (hs h) (ht h)).elim⟩

/-! Operations that compare elements. -/

section
variable [DecidableEq α]

instance : Decidable (Disjoint s t) := decidable_of_iff' (∀ a ∈ s, a ∉ t) disjoint_left

instance : Insert α (Finset α) where
  insert a s := s.derive
    (fun l distinct =>
      if old : a ∈ l then .listed l distinct
      else .listed (a :: l) (List.nodup_cons.2 ⟨old, distinct⟩))
    (fun has b => b = a ∨ has b) fun l _ b => by
      split
      next old => exact ⟨.inr, fun h => h.elim (· ▸ old) id⟩
      next => exact List.mem_cons

@[simp] theorem mem_insert : a ∈ insert b s ↔ a = b ∨ a ∈ s := Finset.mem_derive

@[elab_as_elim] protected theorem induction_on {motive : Finset α → Prop} (s : Finset α)
    (empty : motive ∅) (insert : ∀ a s, a ∉ s → motive s → motive (Insert.insert a s)) : motive s := by
  induction s using Finset.byList with | _ l distinct
  induction l with
  | nil => exact empty
  | cons a rest earlier =>
    have ⟨new, others⟩ := List.nodup_cons.1 distinct
    have same : Insert.insert a (.listed rest others) = Finset.listed (a :: rest) distinct :=
      ext fun _ => mem_insert.trans List.mem_cons.symm
    exact same ▸ insert a _ new (earlier others)

protected theorem mem_foldr_insert (l : List α) : a ∈ l.foldr insert s ↔ a ∈ l ∨ a ∈ s := by
  induction l <;> simp [*, or_assoc]

def _root_.List.toFinset (l : List α) : Finset α := l.foldr insert ∅

@[simp] theorem _root_.List.mem_toFinset {l : List α} : a ∈ l.toFinset ↔ a ∈ l :=
  (Finset.mem_foldr_insert l).trans (by simp)

instance : Union (Finset α) where
  union s t := s.derive (fun l _ => l.foldr insert t) (fun has a => has a ∨ a ∈ t)
    fun l _ _ => Finset.mem_foldr_insert l

instance : Inter (Finset α) := ⟨fun s t => s.filter (· ∈ t)⟩
instance : SDiff (Finset α) := ⟨fun s t => s.filter (· ∉ t)⟩

def erase (s : Finset α) (a : α) : Finset α := s.filter (· ≠ a)

@[simp] theorem mem_union : a ∈ s ∪ t ↔ a ∈ s ∨ a ∈ t := Finset.mem_derive
@[simp] theorem mem_inter : a ∈ s ∩ t ↔ a ∈ s ∧ a ∈ t := mem_filter
@[simp] theorem mem_sdiff : a ∈ s \ t ↔ a ∈ s ∧ a ∉ t := mem_filter
@[simp] theorem mem_erase : a ∈ s.erase b ↔ a ≠ b ∧ a ∈ s := mem_filter.trans and_comm

end

section
variable [DecidableEq β] {b : β}

def image (f : α → β) (s : Finset α) : Finset β :=
  s.derive (fun l _ => (l.map f).toFinset) (fun has b => ∃ a, has a ∧ f a = b)
    fun _ _ _ => List.mem_toFinset.trans List.mem_map

protected def biUnion (s : Finset α) (f : α → Finset β) : Finset β :=
  s.derive (fun l _ => l.foldr (f · ∪ ·) ∅) (fun has b => ∃ a, has a ∧ b ∈ f a)
    fun l distinct _ => by clear distinct; induction l <;> simp [*]

@[simp] theorem mem_image {f : α → β} : b ∈ s.image f ↔ ∃ a ∈ s, f a = b := Finset.mem_derive

@[simp] theorem mem_biUnion {f : α → Finset β} : b ∈ s.biUnion f ↔ ∃ a ∈ s, b ∈ f a :=
  Finset.mem_derive

end

section
variable [DecidableEq α]

protected def subsetsOf : List α → Finset (Finset α)
  | [] => {∅}
  | a :: rest => (Finset.subsetsOf rest).biUnion fun s => {s, insert a s}

protected theorem mem_subsetsOf (l : List α) : s ∈ Finset.subsetsOf l ↔ ∀ a ∈ s, a ∈ l := by
  induction l generalizing s with
  | nil => simp [Finset.subsetsOf, Finset.ext_iff]
  | cons first rest earlier =>
    simp only [Finset.subsetsOf, mem_biUnion, earlier, mem_insert, mem_singleton, List.mem_cons]
    constructor
    · rintro ⟨t, within, rfl | rfl⟩ a h
      · exact .inr (within a h)
      · exact (mem_insert.1 h).imp id (within a)
    · refine fun within => ⟨s.erase first, fun a h => ?_, ?_⟩
      · exact (within a (mem_erase.1 h).2).resolve_left (mem_erase.1 h).1
      · by_cases has : first ∈ s
        · exact .inr (ext fun a => by by_cases same : a = first <;> simp [same, has])
        · exact .inl (ext fun a => by by_cases same : a = first <;> simp [same, has])

def powerset (s : Finset α) : Finset (Finset α) :=
  s.derive (fun l _ => Finset.subsetsOf l) (fun has t => ∀ a ∈ t, has a)
    fun l _ _ => Finset.mem_subsetsOf l

@[simp] theorem mem_powerset : s ∈ t.powerset ↔ s ⊆ t := Finset.mem_derive

end

end Finset

/-! Finite types. -/

class Fintype (α : Type u) where
  elems : Finset α
  complete : ∀ a, a ∈ elems

namespace Finset
variable [Fintype α]

def univ : Finset α := Fintype.elems

@[simp] theorem mem_univ (a : α) : a ∈ univ := Fintype.complete a

instance [DecidableEq α] : Compl (Finset α) := ⟨(univ \ ·)⟩

@[simp] theorem mem_compl [DecidableEq α] {s : Finset α} {a : α} : a ∈ sᶜ ↔ a ∉ s :=
  mem_sdiff.trans (by simp)

-- A macro cannot see that a `Finset` is expected, so `{x | p}` is taken for one here only.
scoped macro:arg "#" s:term:arg : term =>
  match s with
  | `({$x:ident | $p}) => `(card (filter (fun $x => $p) univ))
  | `({$x:ident : $type | $p}) => `(card (filter (fun $x : $type => $p) univ))
  | _ => `(card $s)

attribute [grind =] mem_singleton mem_range mem_filter mem_product mem_insert
  mem_union mem_inter mem_sdiff mem_erase mem_image mem_biUnion mem_powerset mem_coe subset_iff
attribute [grind ←] notMem_empty mem_univ

end Finset

namespace Fintype
variable [Fintype α]
open Finset (univ)

def card (α : Type u) [Fintype α] : Nat := (univ : Finset α).card

theorem _root_.Finset.card_le_univ (s : Finset α) : s.card ≤ card α :=
  Finset.card_le_card fun a _ => Finset.mem_univ a

instance : Fintype PUnit := ⟨{⟨⟩}, fun _ => Finset.mem_singleton.2 rfl⟩
instance : Fintype Bool := ⟨{false, true}, by decide⟩
instance (n : Nat) : Fintype (Fin n) := ⟨.listed _ (List.nodup_finRange n), List.mem_finRange⟩
instance [Fintype β] : Fintype (α × β) := ⟨univ ×ˢ univ, by simp⟩
instance [DecidableEq α] : Fintype (Finset α) := ⟨univ.powerset, by simp [Finset.subset_iff]⟩

instance [DecidableEq α] : Fintype (Option α) :=
  ⟨insert none (univ.image some), fun a => by cases a <;> simp⟩

instance [Fintype β] [DecidableEq α] [DecidableEq β] : Fintype (α ⊕ β) :=
  ⟨univ.image .inl ∪ univ.image .inr, fun a => by cases a <;> simp⟩

section
variable {p : α → Prop} [DecidablePred p]

instance : Decidable (∀ a, p a) :=
  let all : Finset α := univ
  decidable_of_iff (∀ a ∈ all, p a) (by simp [all])

instance : Decidable (∃ a, p a) :=
  let all : Finset α := univ
  decidable_of_iff (∃ a ∈ all, p a) (by simp [all])

instance [DecidableEq α] : Decidable (∃! a, p a) := inferInstanceAs (Decidable (∃ _, _))

end

instance [DecidableEq β] : DecidableEq (α → β) := fun _ _ => decidable_of_iff' _ funext_iff

end Fintype

/-! Intervals as finite sets. -/

class LocallyFiniteOrder (α : Type u) [LE α] [LT α] where
  between : α → α → Finset α
  mem_between : ∀ {low high a : α}, a ∈ between low high ↔ low ≤ a ∧ a ≤ high
  weaken : ∀ {a b : α}, a < b → a ≤ b

namespace Finset
open LocallyFiniteOrder
variable [LE α] [LT α] [LocallyFiniteOrder α] {low high a : α}

def Icc (low high : α) : Finset α := between low high

@[simp] theorem mem_Icc : a ∈ Icc low high ↔ low ≤ a ∧ a ≤ high := mem_between

variable [DecidableLT α]

def Ico (low high : α) : Finset α := (Icc low high).filter (· < high)
def Ioc (low high : α) : Finset α := (Icc low high).filter (low < ·)
def Ioo (low high : α) : Finset α := (Ico low high).filter (low < ·)

@[simp] theorem mem_Ico : a ∈ Ico low high ↔ low ≤ a ∧ a < high := by
  rw [Ico, mem_filter, mem_Icc]
  exact ⟨fun h => ⟨h.1.1, h.2⟩, fun h => ⟨⟨h.1, weaken h.2⟩, h.2⟩⟩

@[simp] theorem mem_Ioc : a ∈ Ioc low high ↔ low < a ∧ a ≤ high := by
  rw [Ioc, mem_filter, mem_Icc]
  exact ⟨fun h => ⟨h.2, h.1.2⟩, fun h => ⟨⟨weaken h.1, h.2⟩, h.1⟩⟩

@[simp] theorem mem_Ioo : a ∈ Ioo low high ↔ low < a ∧ a < high := by
  rw [Ioo, mem_filter, mem_Ico]
  exact ⟨fun h => ⟨h.2, h.1.2⟩, fun h => ⟨⟨weaken h.1, h.2⟩, h.1⟩⟩

end Finset

class LocallyFiniteOrderBot (α : Type u) where
  below : α → Finset α
  upTo : α → Finset α

def Finset.Iio [LocallyFiniteOrderBot α] (a : α) : Finset α := LocallyFiniteOrderBot.below a
def Finset.Iic [LocallyFiniteOrderBot α] (a : α) : Finset α := LocallyFiniteOrderBot.upTo a

instance : LocallyFiniteOrderBot Nat := ⟨Finset.range, fun n => Finset.range (n + 1)⟩

instance : LocallyFiniteOrder Nat where
  between low high := .listed (List.range' low (high + 1 - low)) List.nodup_range'
  mem_between := List.mem_range'_1.trans (by omega)
  weaken := Nat.le_of_lt

instance : LocallyFiniteOrder Int where
  between low high := (Finset.range (high + 1 - low).toNat).imageOneToOne (fun i => low + i)
    fun _ _ same => Int.ofNat_inj.1 (Int.add_left_cancel same)
  mem_between {low high a} := Finset.mem_imageOneToOne.trans <| by
    simp only [Finset.mem_range]
    exact ⟨fun ⟨_, _, _⟩ => by omega, fun _ => ⟨(a - low).toNat, by omega⟩⟩
  weaken := Int.le_of_lt

instance [LE α] [LT α] [LE β] [LT β] [LocallyFiniteOrder α] [LocallyFiniteOrder β] :
    LocallyFiniteOrder (α × β) where
  between low high := Finset.Icc low.1 high.1 ×ˢ Finset.Icc low.2 high.2
  mem_between := by
    simp only [Finset.mem_product, Finset.mem_Icc]
    exact and_and_and_comm
  weaken := And.left

/-! Sums, products and greatest values over finite sets. -/

namespace Finset
open Std (Associative Commutative)

def fold (op : β → β → β) [swap : Commutative op] [regroup : Associative op] (start : β)
    (f : α → β) (s : Finset α) : β :=
  s.read (fun l _ => l.foldr (fun a => op (f a)) start) fun _ _ _ _ order =>
    order.foldr_eq' (fun a _ b _ _ => by rw [← regroup.assoc, swap.comm (f b), regroup.assoc]) start

protected def sum [Add β] [Zero β] [@Commutative β (· + ·)] [@Associative β (· + ·)]
    (s : Finset α) (f : α → β) : β := s.fold (· + ·) 0 f

protected def prod [Mul β] [One β] [@Commutative β (· * ·)] [@Associative β (· * ·)]
    (s : Finset α) (f : α → β) : β := s.fold (· * ·) 1 f

def sup [Max β] [Bot β] [@Commutative β max] [@Associative β max] (s : Finset α) (f : α → β) : β :=
  s.fold max ⊥ f

end Finset

namespace BigOperators

syntax sumSign := "∑ "
syntax productSign := "∏ "
syntax bigSign := sumSign <|> productSign

syntax bigSign term:max ((" : " term) <|> binderPred)? (" with " term)? ", " term:67 : term

macro_rules
  | `($sign:bigSign $x $[with $p]?, $f) => `($sign:bigSign $x ∈ Finset.univ $[with $p]?, $f)
  | `($sign:bigSign $x : $type $[with $p]?, $f) =>
    `($sign:bigSign $x ∈ (Finset.univ : Finset $type) $[with $p]?, $f)
  | `($sign:bigSign $x < $n $[with $p]?, $f) => `($sign:bigSign $x ∈ Finset.Iio $n $[with $p]?, $f)
  | `($sign:bigSign $x ≤ $n $[with $p]?, $f) => `($sign:bigSign $x ∈ Finset.Iic $n $[with $p]?, $f)
  | `($sign:bigSign $x ∈ $s with $p, $f) =>
    `($sign:bigSign $x ∈ Finset.filter (fun $x => $p) $s, $f)

macro_rules
  | `($sign:bigSign $x ∈ $s, $f) =>
    if sign.raw[0].isOfKind ``sumSign then `(Finset.sum $s fun $x => $f)
    else `(Finset.prod $s fun $x => $f)

end BigOperators
