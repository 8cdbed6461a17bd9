<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ru">
  <context>
    <name>Skjaldborg</name>
    <message>
      <source> or </source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%n Knowledge skill(s) at {die}</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%n Power Point(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%n problem(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%n raise(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>A Benny to every hero</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A Legendary hero raises an attribute only with every second advance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A board is 1 to {most} cells a side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A d{sides} has no face {face}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A raise: a fuller but tangled answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A roll is 1 to {most} dice, of 2 to {sides} sides.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A second Benny needs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A tie: the hook stays</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A wall is in the way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>AP</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>AP {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>AP {value} against plate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Advance {number} takes {needed} XP; there are {xp}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All trait rolls</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An advance raises at most two skills, and they must differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An amount is above 0 and at most {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An option is changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Armor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Armor {bonus}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Armour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attacks with the chosen weapon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attribute points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attributes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Background</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Borrowed: {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bought: {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Campaign</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Catalogue: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Catalogue: {name} is reset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Charisma</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Combat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Companions' natural healing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conceal Arcana resists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Creation is overspent: it takes {needed} Hindrance points, and there are {given}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Damage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawing is free</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Durability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Durability {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encounter changed: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encounter deleted: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extra</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Faces are left over: {faces}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fatigue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First to act: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Foes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Free Edges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Further initiative rolls</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Got back: {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Here the faces matter, so a total is not enough.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Heroic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hindrances</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Initiative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Initiative rerolled up to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inscription erased: “{text}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inscription: “{text}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It needs a name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joker</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leadership</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Legendary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lent: {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load limit, per cent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Magic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Major</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Melee</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Natural healing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New character: {who}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New encounter: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No blow goes round a corner.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No problems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nobody borrows from himself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nobody can stand on {cell}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Novice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Off-hand penalty eased</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only heroes keep a purse.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only one attribute can be raised in each rank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only {amount} is owed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Out of range: the distance is {distance}, and the most is {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Out of reach: the distance is {distance}, and the most is {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paid back: {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parry {bonus}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Party</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points for Smarts skills</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Power Points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Power Points an hour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Power Points saved by a raise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Powers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Powers known</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Professional</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Purse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put somebody on the board first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ranged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reach {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Refused ({code}): {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Repair: {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resisting a test of will</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Returned: {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roll</source>
      <comment>noun</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roll {text}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rolls made with a Benny</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {round}, the foes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {round}, the party</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running penalty eased</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seasoned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shaking off Shaken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skill points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skills</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Social</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sold: {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Somebody stands in the way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Somebody stands on {cell}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Something is on {cell}, which would be cut off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>St</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starting funds, per cent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Str</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strength d{sides}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Success: one short answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is no longer there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is too many: the most is {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Benny after a fight needs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The GM overrules: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer is written down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The being's Spirit resists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The carver's hand cannot be told</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The contact is broken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The d{sides} aced: add what it showed next, as in {sides}+3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The face of the d{sides} is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The fight is not running. Roll initiative first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The fight is over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The foes act first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The foes have the mad Joker!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The foes strike from ambush</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The foes' initiative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The ground is painted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The hand is known: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The party strikes from ambush</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The purse is {amount} short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The roll {roll} is not made in this step.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The runes are silent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The step to {cell} is blocked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The two best Knowledge skills</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These dice cannot total {total}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This fight has already begun.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This fight is still running.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time passes: {days} d {hours} h</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too many powers: {known}, where {allowed} are allowed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Toughness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Toughness {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type the faces as 8+3, 2: a plus joins aces, and a comma parts dice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type the question first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type the text first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unarmed damage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unarmed damage die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Untrained Smarts skills</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Veteran</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Vi</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weird</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wild Attack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wild Card</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wild Die of the chosen trait</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wound penalty ignored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a file of that name is already there, and was left as it is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a trait at {die}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>above d12</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>against {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>an Arcane Background</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>another program is using it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>another window has changed it. Its changes are shown now; yours was not made</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>arms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>base</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>being a Wild Card</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>body</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>close range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>critical failure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>defending</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>dice total {total}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>east</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>failure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>figures in the way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>for a Benny</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>for a day</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>for good</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>for the rolls that the file does not list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ganging up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>harsh weather</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>head</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>hooked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>horse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ignores shields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in the pack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>into a melee</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is a folder, not a file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is damaged ({detail})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is larger than {megabytes} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is not a Skjaldborg campaign</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is not a picture that can be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is not a text file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is the file being read; name another for the result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it was made by a newer Skjaldborg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>legs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>line {line} is not valid TOML ({detail})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>load</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>miss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>never below 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no care</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no supplies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>north</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>north-east</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>north-west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>off hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>on the ship</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>open the window, on that campaign or the last one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>play a fight file and print its log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>print JSON</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>print a character's numbers and problems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>print a character, or every hero of a campaign, to a PDF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>raise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>rough travel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>row {line} of the map has “{value}”; use . # o ~</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>row {line} of the map is not as long as the first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>run {dice}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>several actions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>shield</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>shield hit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>shield wall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>something is named twice in “{key}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>south</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>south-east</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>south-west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>splits shields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sticks in shields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>stuck weapons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>success</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>switched off by the GM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the Edge {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the GM's ruling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the campaign has no heroes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the disk is full</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the map is over {most} cells a side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the other's roll</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the patient's wounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the power {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the rank of {rank}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the system reports: {detail}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no figure “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no permission to use it, or it is read-only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no such file or folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>too little Strength</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>torso</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>two figures stand on {cell}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>two hands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unarmed defender</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>until healed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>untrained</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>weak spot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>west</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wild d{sides}: {thrown}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>won a test of will</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>worn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{borrower} → {lender}: {amount} paid back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{cell} is off the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} XP to every hero</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{item} cannot be taken in hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{item} is not for throwing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{item} is not of the age (house rule 40).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{item} lies too far away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{item} ×{count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} cannot be {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} cannot be {value}; it is one of {choices}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} is not a known key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} takes exactly one of its kinds: {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key}: {value} is not a cell; write it as C4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key}: {value} is not a die; write d4, d6, d8, d10, d12 or d12+1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key}: “{name}” is not in the catalogue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key}: “{name}” is not in the gear, or there is no hand for it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{lender} → {borrower}: a debt of {amount} is written off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{lender} → {borrower}: a loan of {amount}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{load} of {limit} kg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} at hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} can be taken only once a rank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be raised above d12.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be raised: a Hindrance has lowered it for good.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be taken twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot start above d12.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no such grade.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is held there by an advance, an Edge or a Hindrance. Change that first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not of the age.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is still in use: {who}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} needs {lacks}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} of this grade is not of the age.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} stands on {cell}, where nobody can</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} takes a whole advance: it is new, or not below its attribute.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} {die} (now untrained)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} {die} (now {has})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{rank}, {xp} XP</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{target} cannot be a target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{target} is Shaken</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{target} is Shaken, with %n wound(s) waiting</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{target} is unharmed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{target} is unmoved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{target} wins the contest; now {who} is hooked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{target}: the shield is split!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{target}: the shield's Durability {before} → {after}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{target}: {item} sticks in the shield, whose bonus is now {bonus}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} asks: “{text}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} begins the turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} buys {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} cannot get to {cell}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} cannot make it out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} cannot pull out {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} cannot run any more this turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} comes out of hiding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} declares: “{text}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} defends: Parry +2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} disguises the hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} does not act in this phase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} does not hold that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} draws {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} drops {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} fails to disguise the hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} finds the way taken, and stops on {cell}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} gains a Benny</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} gets past Conceal Arcana</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} gets worse: one more wound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has already begun this turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has already done that this turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has already had a try with these wounds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has hits that wait to be settled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has made no declaration, and so spends no Benny out of turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has no Benny.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has no action left. Several are declared before the first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has no luck</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has no such thing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has no waiting hits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has no wound from the last hour, which is when Healing helps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has no wounds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has nothing stuck in the shield.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has nothing to shoot: no {item}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has the mad Joker!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} has {left} Pace left, and that path costs {cost}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} heals; wounds left: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} holds no shield.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is Illiterate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is Shaken, and may only move.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is a Wild Card</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is already in play, so things are sold and not returned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is already on the board.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is an Extra</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is awarded a Benny</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is back on the feet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is deleted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is given {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is in a running fight: {fight}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is in melee, and cannot shoot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is marked Shaken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is marked not Shaken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is marked out of the fight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is no better</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is no longer Shaken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is no longer Shaken, but cannot act this turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is no skald, and cannot disguise a hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is not Shaken.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is out of the fight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is out of the fight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is placed on {cell}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is set on {cell}, facing {facing}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is still Shaken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is waiting for a roll. Answer the open question first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} is {amount} short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} keeps the earlier roll</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} lacks what the divination needs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} leaves the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} lets the free attack pass</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} loses the shield</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} moves {start} → {end}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} must begin the turn first: there is a roll to make.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} names a thing: {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} picks up {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} pulls out {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} pulls out {item}, which falls to the ground</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} reads: “{text}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} returns {item}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{who} runs: %n more cell(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{who} sells {item}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{who} soaks %n wound(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{who} soaks it all, and is not Shaken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} spends a Benny as declared: “{text}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} spends a Benny, and is no longer Shaken</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{who} takes %n wound(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{who} takes {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} throws away {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} turns {facing}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} withdraws “{text}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: Healing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: a free attack ({item})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: a hit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: a hit with a raise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: a miss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: a stray hit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: attack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: damage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: damage to the shield</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: free attack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: hits the shield</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: hook</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: shoots ({item})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: strikes ({item})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: tends the wounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: test of will</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: the hook misses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: the shield is hooked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: throws ({item})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: wins the test of will, +2 next time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: wins with a raise, Shaken and +2 next time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who} → {target}: {item}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{who}: %n Hindrance point(s) on funds</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{who}: Bennies set to {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: Fatigue set to {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: Power Points set to {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: a Benny, with Bad Luck</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: a loan of {amount} stays open, outside the party</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: a new name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: a problem is allowed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: a second Benny</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: add {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: advance {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: advance {number} is struck out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: allowances withdrawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: backlash, Shaken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: cast the runes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: disguise the hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: get past Conceal Arcana</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: initiative</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: keep the contact</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: natural healing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: pull out {item}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: read the runes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: remove {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: resist</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: shake off Shaken</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{who}: soak %n wound(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{who}: the GM settles the waiting hits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: the GM's own modifiers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: the debt is paid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: the debt stands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: the description</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: the next hit now only Shakes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: the notes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: the portrait</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: the purse changes by {amount}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: who is hit? {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: wounds set to {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: wrestle for the shield</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: {count} XP</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: {item}, Durability set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: {item}, {place}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{who}: {name} {die}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>½ Fighting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>½ Vigor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” is not an attribute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” is not in the catalogue.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a roll. Try 1d100, 2d6+1 or Strength+d3.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
