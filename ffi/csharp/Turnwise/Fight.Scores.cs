#nullable enable
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    public sealed unsafe partial class Fight
    {
        /// <summary>Changes a speed. The roll is kept, and an assigned score shifts by as much.</summary>
        public void SetSpeed(ulong id, double speed, When when = When.NextRound) =>
            Require(TrySetSpeed(id, speed, when, out Refusal refusal), refusal);

        /// <summary><see cref="SetSpeed"/>, giving false if it is refused.</summary>
        public bool TrySetSpeed(ulong id, double speed, When when, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                return Finish(fight, tw_set_speed(fight, id, speed, (uint)when), out refusal);
            }
        }

        /// <summary>
        /// Rolls again, or takes a number or card from the table. A card always counts as
        /// <see cref="When.Now"/>, and naming one in another's hand trades the two.
        /// </summary>
        public void Roll(ulong id, Roll roll = default, When when = When.NextRound) =>
            Require(TryRoll(id, roll, when, out Refusal refusal), refusal);

        /// <summary><see cref="Roll"/>, giving false if it is refused.</summary>
        public bool TryRoll(ulong id, Roll roll, When when, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                uint status = roll.Kind switch
                {
                    TW_ROLL_KIND_NUMBER => tw_roll_number(fight, id, roll.Number, (uint)when),
                    TW_ROLL_KIND_CARD => tw_roll_card(fight, id, roll.Card.Code, (uint)when),
                    _ => tw_roll(fight, id, (uint)when),
                };
                return Finish(fight, status, out refusal);
            }
        }

        /// <summary>Assigns a score or a tie-breaker, or pins the score.</summary>
        public void Assign(ulong id, Assignment assignment, When when = When.NextRound) =>
            Require(TryAssign(id, assignment, when, out Refusal refusal), refusal);

        /// <summary><see cref="Assign"/>, giving false if it is refused.</summary>
        public bool TryAssign(ulong id, Assignment assignment, When when, out Refusal refusal)
        {
            TwAssignment native = assignment.ToNative();
            fixed (TwFight* fight = block)
            {
                return Finish(fight, tw_assign(fight, id, &native, (uint)when), out refusal);
            }
        }

        /// <summary>Gives a fighter the score of <paramref name="other"/>, and puts it directly ahead for good.</summary>
        public void MoveAhead(ulong id, ulong other, When when = When.NextRound) =>
            Require(TryMoveAhead(id, other, when, out Refusal refusal), refusal);

        /// <summary><see cref="MoveAhead"/>, giving false if it is refused.</summary>
        public bool TryMoveAhead(ulong id, ulong other, When when, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                return Finish(fight, tw_move_ahead(fight, id, other, (uint)when), out refusal);
            }
        }

        /// <summary>Gives a fighter the score of <paramref name="other"/>, and puts it directly behind for good.</summary>
        public void MoveBehind(ulong id, ulong other, When when = When.NextRound) =>
            Require(TryMoveBehind(id, other, when, out Refusal refusal), refusal);

        /// <summary><see cref="MoveBehind"/>, giving false if it is refused.</summary>
        public bool TryMoveBehind(ulong id, ulong other, When when, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                return Finish(fight, tw_move_behind(fight, id, other, (uint)when), out refusal);
            }
        }

        /// <summary>Whether a fighter's speed, roll or score may be changed, given sound values.</summary>
        public bool MayRescore(ulong id) => MayRescore(id, out _);

        /// <summary>Whether a fighter's speed, roll or score may be changed, given sound values, and if not, why.</summary>
        public bool MayRescore(ulong id, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                return Status.Accepted(tw_may_rescore(fight, id), out refusal);
            }
        }

        /// <summary>Whether a fighter may be moved ahead of or behind another.</summary>
        public bool MayMove(ulong id, ulong other) => MayMove(id, other, out _);

        /// <summary>Whether a fighter may be moved ahead of or behind another, and if not, why.</summary>
        public bool MayMove(ulong id, ulong other, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                return Status.Accepted(tw_may_move(fight, id, other), out refusal);
            }
        }
    }
}
