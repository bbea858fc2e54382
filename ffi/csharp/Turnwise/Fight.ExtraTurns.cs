#nullable enable
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    public sealed unsafe partial class Fight
    {
        /// <summary>Gives a living fighter one more turn in this round. It takes one of the <see cref="TurnCapacity"/>.</summary>
        /// <param name="id">Whose turn it will be.</param>
        /// <param name="placement">Where it goes.</param>
        /// <param name="quiet">Makes it a reaction, which has no moments, cannot be put off and is never skipped.</param>
        public void Grant(ulong id, Placement placement = Placement.Next, bool quiet = false) =>
            Require(TryGrant(id, placement, quiet, out Refusal refusal), refusal);

        /// <summary><see cref="Grant"/>, giving false if it is refused.</summary>
        public bool TryGrant(ulong id, Placement placement, bool quiet, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                return Finish(fight, tw_grant(fight, id, (uint)placement, quiet.ToByte()), out refusal);
            }
        }

        /// <summary>Whether <see cref="Grant"/> would be accepted.</summary>
        public bool MayGrant(ulong id) => MayGrant(id, out _);

        /// <summary>Whether <see cref="Grant"/> would be accepted, and if not, why.</summary>
        public bool MayGrant(ulong id, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                return Status.Accepted(tw_may_grant(fight, id), out refusal);
            }
        }

        /// <summary>Changes how many turns a fighter has in a round.</summary>
        /// <param name="id">Whose they are.</param>
        /// <param name="turns">As <see cref="Fighter.Turns"/>.</param>
        /// <param name="step">As <see cref="Fighter.Step"/>. Null keeps the one that it has.</param>
        /// <param name="when"><see cref="When.Now"/> also drops or adds places that have not passed.</param>
        public void SetTurns(ulong id, int turns, double? step = null, When when = When.NextRound) =>
            Require(TrySetTurns(id, turns, step, when, out Refusal refusal), refusal);

        /// <summary><see cref="SetTurns"/>, giving false if it is refused.</summary>
        public bool TrySetTurns(ulong id, int turns, double? step, When when, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                return Finish(fight, tw_set_turns(fight, id, (uint)turns, step.HasValue.ToByte(), step ?? 0, (uint)when), out refusal);
            }
        }

        /// <summary>Whether <see cref="SetTurns"/> would be accepted.</summary>
        public bool MaySetTurns(ulong id, int turns, double? step = null) => MaySetTurns(id, turns, step, out _);

        /// <summary>Whether <see cref="SetTurns"/> would be accepted, and if not, why.</summary>
        public bool MaySetTurns(ulong id, int turns, double? step, out Refusal refusal)
        {
            fixed (TwFight* fight = block)
            {
                return Status.Accepted(tw_may_set_turns(fight, id, (uint)turns, step.HasValue.ToByte(), step ?? 0), out refusal);
            }
        }
    }
}
