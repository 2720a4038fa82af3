"""The Datasworn ids of Starforged's moves, and the keys of its legacy tracks."""

STARFORGED = "starforged"

QUESTS, BONDS, DISCOVERIES = LEGACIES = "quests_legacy", "bonds_legacy", "discoveries_legacy"

# The boons that stand for ticks which are still to be claimed.
WONDER, ASPECT, FAMILIAR_GROUND = UNCLAIMED = "wonder", "aspect", "familiar_ground"

BEGIN_A_SESSION = "move:starforged/session/begin_a_session"
SET_A_FLAG = "move:starforged/session/set_a_flag"
CHANGE_YOUR_FATE = "move:starforged/session/change_your_fate"
TAKE_A_BREAK = "move:starforged/session/take_a_break"
END_A_SESSION = "move:starforged/session/end_a_session"

FACE_DANGER = "move:starforged/adventure/face_danger"
SECURE_AN_ADVANTAGE = "move:starforged/adventure/secure_an_advantage"
GATHER_INFORMATION = "move:starforged/adventure/gather_information"
COMPEL = "move:starforged/adventure/compel"
AID_YOUR_ALLY = "move:starforged/adventure/aid_your_ally"
CHECK_YOUR_GEAR = "move:starforged/adventure/check_your_gear"

SWEAR_AN_IRON_VOW = "move:starforged/quest/swear_an_iron_vow"
REACH_A_MILESTONE = "move:starforged/quest/reach_a_milestone"
FULFILL_YOUR_VOW = "move:starforged/quest/fulfill_your_vow"
FORSAKE_YOUR_VOW = "move:starforged/quest/forsake_your_vow"

MAKE_A_CONNECTION = "move:starforged/connection/make_a_connection"
DEVELOP_YOUR_RELATIONSHIP = "move:starforged/connection/develop_your_relationship"
TEST_YOUR_RELATIONSHIP = "move:starforged/connection/test_your_relationship"
FORGE_A_BOND = "move:starforged/connection/forge_a_bond"

UNDERTAKE_AN_EXPEDITION = "move:starforged/exploration/undertake_an_expedition"
EXPLORE_A_WAYPOINT = "move:starforged/exploration/explore_a_waypoint"
MAKE_A_DISCOVERY = "move:starforged/exploration/make_a_discovery"
CONFRONT_CHAOS = "move:starforged/exploration/confront_chaos"
CLAIM_A_DISCOVERY = "move:starforged/exploration/claim_a_discovery"  # ours
FINISH_AN_EXPEDITION = "move:starforged/exploration/finish_an_expedition"
SET_A_COURSE = "move:starforged/exploration/set_a_course"

ENTER_THE_FRAY = "move:starforged/combat/enter_the_fray"
GAIN_GROUND = "move:starforged/combat/gain_ground"
REACT_UNDER_FIRE = "move:starforged/combat/react_under_fire"
STRIKE = "move:starforged/combat/strike"
CLASH = "move:starforged/combat/clash"
TAKE_DECISIVE_ACTION = "move:starforged/combat/take_decisive_action"
FACE_DEFEAT = "move:starforged/combat/face_defeat"
BATTLE = "move:starforged/combat/battle"

LOSE_MOMENTUM = "move:starforged/suffer/lose_momentum"
ENDURE_HARM = "move:starforged/suffer/endure_harm"
ENDURE_STRESS = "move:starforged/suffer/endure_stress"
COMPANION_TAKES_A_HIT = "move:starforged/suffer/companion_takes_a_hit"
SACRIFICE_RESOURCES = "move:starforged/suffer/sacrifice_resources"
WITHSTAND_DAMAGE = "move:starforged/suffer/withstand_damage"

SOJOURN = "move:starforged/recover/sojourn"
HEAL = "move:starforged/recover/heal"
HEARTEN = "move:starforged/recover/hearten"
RESUPPLY = "move:starforged/recover/resupply"
REPAIR = "move:starforged/recover/repair"

FACE_DEATH = "move:starforged/threshold/face_death"
FACE_DESOLATION = "move:starforged/threshold/face_desolation"
OVERCOME_DESTRUCTION = "move:starforged/threshold/overcome_destruction"

EARN_EXPERIENCE = "move:starforged/legacy/earn_experience"
ADVANCE = "move:starforged/legacy/advance"
CONTINUE_A_LEGACY = "move:starforged/legacy/continue_a_legacy"

ASK_THE_ORACLE = "move:starforged/fate/ask_the_oracle"
PAY_THE_PRICE = "move:starforged/fate/pay_the_price"

BEGIN_THE_SCENE = "move:starforged/scene_challenge/begin_the_scene"
FACE_DANGER_IN_A_SCENE = "move:starforged/scene_challenge/face_danger"
SECURE_AN_ADVANTAGE_IN_A_SCENE = "move:starforged/scene_challenge/secure_an_advantage"
FINISH_THE_SCENE = "move:starforged/scene_challenge/finish_the_scene"
