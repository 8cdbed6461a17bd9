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
        <source>Shaken, %n wound(s) waiting</source>
        <translation>
            <numerusform>Shaken, %n wound waiting</numerusform>
            <numerusform>Shaken, %n wounds waiting</numerusform>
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
        <source>{target} is Shaken, with %n wound(s) waiting</source>
        <translation>
            <numerusform>{target} is Shaken, with %n wound waiting</numerusform>
            <numerusform>{target} is Shaken, with %n wounds waiting</numerusform>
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
