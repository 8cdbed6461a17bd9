<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Skjaldborg</name>
    <message numerus="yes">
        <source>%n Knowledge skill(s) at {die}</source>
        <translation>
            <numerusform>%n Knowledge skill at {die}</numerusform>
            <numerusform>%n Knowledge skills at {die}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Power Point(s)</source>
        <translation>
            <numerusform>%n Power Point</numerusform>
            <numerusform>%n Power Points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n action</numerusform>
            <numerusform>%n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n advance(s) to take</source>
        <translation>
            <numerusform>%n advance to take</numerusform>
            <numerusform>%n advances to take</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) that the other lacks</source>
        <translation>
            <numerusform>%n change that the other lacks</numerusform>
            <numerusform>%n changes that the other lacks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) at sea</source>
        <translation>
            <numerusform>%n day at sea</numerusform>
            <numerusform>%n days at sea</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) by land</source>
        <translation>
            <numerusform>%n day by land</numerusform>
            <numerusform>%n days by land</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) for all</source>
        <translation>
            <numerusform>%n day for all</numerusform>
            <numerusform>%n days for all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in camp</source>
        <translation>
            <numerusform>%n day in camp</numerusform>
            <numerusform>%n days in camp</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier entry(s)</source>
        <translation>
            <numerusform>%n earlier entry</numerusform>
            <numerusform>%n earlier entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier line(s) in the post</source>
        <translation>
            <numerusform>%n earlier line in the post</numerusform>
            <numerusform>%n earlier lines in the post</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) will move together.</source>
        <translation>
            <numerusform>%n figure will move together.</numerusform>
            <numerusform>%n figures will move together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n raise(s)</source>
        <translation>
            <numerusform>%n raise</numerusform>
            <numerusform>%n raises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ration(s) from the ship&apos;s stores</source>
        <translation>
            <numerusform>%n ration from the ship&apos;s stores</numerusform>
            <numerusform>%n rations from the ship&apos;s stores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to take</source>
        <translation>
            <numerusform>%n to take</numerusform>
            <numerusform>%n to take</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s) to soak</source>
        <translation>
            <numerusform>%n wound to soak</numerusform>
            <numerusform>%n wounds to soak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A fight of %n round(s). In it: {names}</source>
        <translation>
            <numerusform>A fight of %n round. In it: {names}</numerusform>
            <numerusform>A fight of %n rounds. In it: {names}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more power(s)</source>
        <translation>
            <numerusform>Choose %n more power</numerusform>
            <numerusform>Choose %n more powers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cross out what you spend. %n point(s) come(s) back each hour.</source>
        <translation>
            <numerusform>Cross out what you spend. %n point comes back each hour.</numerusform>
            <numerusform>Cross out what you spend. %n points come back each hour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n entry(s)</source>
        <translation>
            <numerusform>In %n entry</numerusform>
            <numerusform>In %n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Making camp for %n day(s)</source>
        <translation>
            <numerusform>Making camp for %n day</numerusform>
            <numerusform>Making camp for %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Setting out by land for %n day(s)</source>
        <translation>
            <numerusform>Setting out by land for %n day</numerusform>
            <numerusform>Setting out by land for %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Setting out by sea for %n day(s)</source>
        <translation>
            <numerusform>Setting out by sea for %n day</numerusform>
            <numerusform>Setting out by sea for %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shaken, %n wound(s) waiting</source>
        <translation>
            <numerusform>Shaken, %n wound waiting</numerusform>
            <numerusform>Shaken, %n wounds waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>Show %n more</numerusform>
            <numerusform>Show %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Soak %n waiting wound(s) now</source>
        <translation>
            <numerusform>Soak %n waiting wound now</numerusform>
            <numerusform>Soak %n waiting wounds now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes %n wound(s)</source>
        <translation>
            <numerusform>Takes %n wound</numerusform>
            <numerusform>Takes %n wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a win, %n raise(s)</source>
        <translation>
            <numerusform>a win, %n raise</numerusform>
            <numerusform>a win, %n raises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} — {target}: a win with %n raise(s)</source>
        <translation>
            <numerusform>{names} — {target}: a win with %n raise</numerusform>
            <numerusform>{names} — {target}: a win with %n raises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names}: {name}, a success with %n raise(s)</source>
        <translation>
            <numerusform>{names}: {name}, a success with %n raise</numerusform>
            <numerusform>{names}: {name}, a success with %n raises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{target} is Shaken, with %n wound(s) waiting</source>
        <translation>
            <numerusform>{target} is Shaken, with %n wound waiting</numerusform>
            <numerusform>{target} is Shaken, with %n wounds waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} and %n more</source>
        <translation>
            <numerusform>{who} and %n more</numerusform>
            <numerusform>{who} and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} is left with %n wound(s)</source>
        <translation>
            <numerusform>{who} is left with %n wound</numerusform>
            <numerusform>{who} is left with %n wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} runs: %n more cell(s)</source>
        <translation>
            <numerusform>{who} runs: %n more cell</numerusform>
            <numerusform>{who} runs: %n more cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} sleeps for %n hour(s)</source>
        <translation>
            <numerusform>{who} sleeps for %n hour</numerusform>
            <numerusform>{who} sleeps for %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} soaks %n wound(s)</source>
        <translation>
            <numerusform>{who} soaks %n wound</numerusform>
            <numerusform>{who} soaks %n wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} takes %n wound(s)</source>
        <translation>
            <numerusform>{who} takes %n wound</numerusform>
            <numerusform>{who} takes %n wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} will be ill for %n day(s)</source>
        <translation>
            <numerusform>{who} will be ill for %n day</numerusform>
            <numerusform>{who} will be ill for %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} will die in %n hour(s) without relief ({name})</source>
        <translation>
            <numerusform>{who} will die in %n hour without relief ({name})</numerusform>
            <numerusform>{who} will die in %n hours without relief ({name})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} will die in %n round(s) unless treated</source>
        <translation>
            <numerusform>{who} will die in %n round unless treated</numerusform>
            <numerusform>{who} will die in %n rounds unless treated</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: %n Hindrance point(s) on funds</source>
        <translation>
            <numerusform>{who}: %n Hindrance point on funds</numerusform>
            <numerusform>{who}: %n Hindrance points on funds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: soak %n wound(s)</source>
        <translation>
            <numerusform>{who}: soak %n wound</numerusform>
            <numerusform>{who}: soak %n wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {name}, %n hour(s)</source>
        <translation>
            <numerusform>{who}: {name}, %n hour</numerusform>
            <numerusform>{who}: {name}, %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {name}, %n minute(s)</source>
        <translation>
            <numerusform>{who}: {name}, %n minute</numerusform>
            <numerusform>{who}: {name}, %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {name}, %n round(s)</source>
        <translation>
            <numerusform>{who}: {name}, %n round</numerusform>
            <numerusform>{who}: {name}, %n rounds</numerusform>
        </translation>
    </message>
</context>
</TS>
