<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Skjaldborg</name>
    <message>
        <source> or </source>
        <translation> или </translation>
    </message>
    <message numerus="yes">
        <source>%n Knowledge skill(s) at {die}</source>
        <translation>
            <numerusform>%n Знание на {die}</numerusform>
            <numerusform>%n Знания на {die}</numerusform>
            <numerusform>%n Знаний на {die}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Power Point(s)</source>
        <translation>
            <numerusform>%n пункт силы</numerusform>
            <numerusform>%n пункта силы</numerusform>
            <numerusform>%n пунктов силы</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n действие</numerusform>
            <numerusform>%n действия</numerusform>
            <numerusform>%n действий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n advance(s) to take</source>
        <translation>
            <numerusform>Можно взять %n повышение</numerusform>
            <numerusform>Можно взять %n повышения</numerusform>
            <numerusform>Можно взять %n повышений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n клетка</numerusform>
            <numerusform>%n клетки</numerusform>
            <numerusform>%n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) that the other lacks</source>
        <translation>
            <numerusform>%n изменение, которого нет в другой версии</numerusform>
            <numerusform>%n изменения, которых нет в другой версии</numerusform>
            <numerusform>%n изменений, которых нет в другой версии</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n день</numerusform>
            <numerusform>%n дня</numerusform>
            <numerusform>%n дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) at sea</source>
        <translation>
            <numerusform>%n день в море</numerusform>
            <numerusform>%n дня в море</numerusform>
            <numerusform>%n дней в море</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) by land</source>
        <translation>
            <numerusform>%n день по суше</numerusform>
            <numerusform>%n дня по суше</numerusform>
            <numerusform>%n дней по суше</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) for all</source>
        <translation>
            <numerusform>на всех: %n день</numerusform>
            <numerusform>на всех: %n дня</numerusform>
            <numerusform>на всех: %n дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in camp</source>
        <translation>
            <numerusform>%n день на стоянке</numerusform>
            <numerusform>%n дня на стоянке</numerusform>
            <numerusform>%n дней на стоянке</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier entry(s)</source>
        <translation>
            <numerusform>Ещё %n ранняя запись</numerusform>
            <numerusform>Ещё %n ранние записи</numerusform>
            <numerusform>Ещё %n ранних записей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier line(s) in the post</source>
        <translation>
            <numerusform>Ещё %n строка — в посте</numerusform>
            <numerusform>Ещё %n строки — в посте</numerusform>
            <numerusform>Ещё %n строк — в посте</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) will move together.</source>
        <translation>
            <numerusform>Вместе пойдёт %n фигура.</numerusform>
            <numerusform>Вместе пойдут %n фигуры.</numerusform>
            <numerusform>Вместе пойдут %n фигур.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n страница</numerusform>
            <numerusform>%n страницы</numerusform>
            <numerusform>%n страниц</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n замечание</numerusform>
            <numerusform>%n замечания</numerusform>
            <numerusform>%n замечаний</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n raise(s)</source>
        <translation>
            <numerusform>%n подъём</numerusform>
            <numerusform>%n подъёма</numerusform>
            <numerusform>%n подъёмов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ration(s) from the ship&apos;s stores</source>
        <translation>
            <numerusform>%n паёк из запасов корабля</numerusform>
            <numerusform>%n пайка из запасов корабля</numerusform>
            <numerusform>%n пайков из запасов корабля</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n раунд</numerusform>
            <numerusform>%n раунда</numerusform>
            <numerusform>%n раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n прогон</numerusform>
            <numerusform>%n прогона</numerusform>
            <numerusform>%n прогонов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to take</source>
        <translation>
            <numerusform>можно взять: %n</numerusform>
            <numerusform>можно взять: %n</numerusform>
            <numerusform>можно взять: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s) to soak</source>
        <translation>
            <numerusform>%n ранение ждёт поглощения</numerusform>
            <numerusform>%n ранения ждут поглощения</numerusform>
            <numerusform>%n ранений ждут поглощения</numerusform>
        </translation>
    </message>
    <message>
        <source>1 wound</source>
        <translation>1 ранение</translation>
    </message>
    <message>
        <source>12/24/48</source>
        <translation>12/24/48</translation>
    </message>
    <message>
        <source>2 + half of Fighting + shield</source>
        <translation>2 + половина Драки + щит</translation>
    </message>
    <message>
        <source>2 + half of Vigor + armour</source>
        <translation>2 + половина Выносливости + доспех</translation>
    </message>
    <message>
        <source>2 wounds</source>
        <translation>2 ранения</translation>
    </message>
    <message>
        <source>2, 4 and 6 cells a side</source>
        <translation>Сторона — 2, 4 и 6 клеток</translation>
    </message>
    <message>
        <source>24/48/96</source>
        <translation>24/48/96</translation>
    </message>
    <message>
        <source>2d6+1, Persuasion+2</source>
        <translation>2d6+1, Убеждение+2</translation>
    </message>
    <message>
        <source>3 or more</source>
        <translation>3 и больше</translation>
    </message>
    <message>
        <source>3, 5 and 7 cells a side</source>
        <translation>Сторона — 3, 5 и 7 клеток</translation>
    </message>
    <message>
        <source>6, less load</source>
        <translation>6, минус штраф за груз</translation>
    </message>
    <message>
        <source>700 more for a Hindrance point</source>
        <translation>Ещё 700 за пункт подвохов</translation>
    </message>
    <message>
        <source>A Benny</source>
        <translation>За фишку</translation>
    </message>
    <message>
        <source>A Benny is offered only to one who would drop or die.</source>
        <translation>Фишка предлагается только тому, кто иначе свалится или умрёт.</translation>
    </message>
    <message>
        <source>A Benny is spent on each hit that wounds, while he has any.</source>
        <translation>На каждое ранящее попадание тратится фишка, пока они есть.</translation>
    </message>
    <message>
        <source>A Benny to every hero</source>
        <translation>Фишка каждому герою</translation>
    </message>
    <message>
        <source>A Club: the roll is harder, and a failure ruins the task.</source>
        <translation>Выпали трефы: бросок труднее, а провал губит всё дело.</translation>
    </message>
    <message>
        <source>A Dramatic Task: {title}</source>
        <translation>Драматическая задача: {title}</translation>
    </message>
    <message>
        <source>A Leader of Men leads them: the Wild Die is a d10</source>
        <translation>Их ведёт Предводитель: дикий кубик — d10</translation>
    </message>
    <message>
        <source>A Legendary hero raises an attribute only with every second advance.</source>
        <translation>У Легенды на характеристику может уйти лишь каждое второе повышение.</translation>
    </message>
    <message>
        <source>A Major gives 2, and two Minor 1 each.</source>
        <translation>Крупный даёт 2, два Незначительных — по 1.</translation>
    </message>
    <message>
        <source>A Social Conflict: {title}</source>
        <translation>Социальный конфликт: {title}</translation>
    </message>
    <message>
        <source>A band</source>
        <translation>Отрядом</translation>
    </message>
    <message>
        <source>A blank sheet</source>
        <translation>Пустой бланк</translation>
    </message>
    <message>
        <source>A blow from the front</source>
        <translation>Удар спереди</translation>
    </message>
    <message>
        <source>A board holds at most {most} figures.</source>
        <translation>На поле может быть не больше {most} фигур.</translation>
    </message>
    <message>
        <source>A board is 1 to {most} cells a side.</source>
        <translation>Сторона поля — от 1 до {most} клеток.</translation>
    </message>
    <message>
        <source>A campaign is one file. All is saved as it happens, and all can be undone.</source>
        <translation>Кампания — это один файл. Всё сохраняется сразу, и всё можно отменить.</translation>
    </message>
    <message>
        <source>A change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>A check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>A check is put away</source>
        <translation>Проверка убрана</translation>
    </message>
    <message>
        <source>A check: {name} — {names}</source>
        <translation>Проверка: {name} — {names}</translation>
    </message>
    <message>
        <source>A closed spoiler may hide rolls. Open it, and copy the page again.</source>
        <translation>Под закрытым спойлером могут быть броски. Откройте его и скопируйте страницу заново.</translation>
    </message>
    <message>
        <source>A companion&apos;s name</source>
        <translation>Имя спутника</translation>
    </message>
    <message>
        <source>A die aced and was not rolled on: {words}</source>
        <translation>Кубик взорвался, но доброса нет: {words}</translation>
    </message>
    <message>
        <source>A d{sides} has no face {face}.</source>
        <translation>На d{sides} нет грани {face}.</translation>
    </message>
    <message numerus="yes">
        <source>A fight of %n round(s). In it: {names}</source>
        <translation>
            <numerusform>Бой длился %n раунд. Сражались: {names}</numerusform>
            <numerusform>Бой длился %n раунда. Сражались: {names}</numerusform>
            <numerusform>Бой длился %n раундов. Сражались: {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>A fire burns on {cell}</source>
        <translation>Горит костёр: {cell}</translation>
    </message>
    <message>
        <source>A foe is held to no budget. Each one placed on the board is a copy of this sheet.</source>
        <translation>Пункты противника не ограничены. На поле ставятся копии этого листа.</translation>
    </message>
    <message>
        <source>A foe&apos;s ability</source>
        <translation>Особенность противника</translation>
    </message>
    <message>
        <source>A forecast needs somebody on each side.</source>
        <translation>Для прогноза нужен кто-нибудь с каждой стороны.</translation>
    </message>
    <message>
        <source>A free attack: for leaving a foe&apos;s zone, or a second step within it.</source>
        <translation>Свободная атака: за выход из зоны врага или второй шаг в ней.</translation>
    </message>
    <message>
        <source>A hard fight</source>
        <translation>Тяжёлый бой</translation>
    </message>
    <message>
        <source>A hazard</source>
        <translation>Опасность</translation>
    </message>
    <message>
        <source>A hero, a thing, a rune, a rule or a command</source>
        <translation>Герой, вещь, руна, правило или команда</translation>
    </message>
    <message>
        <source>A javelin: always sticks in a shield</source>
        <translation>Дротик: всегда застревает в щите</translation>
    </message>
    <message>
        <source>A journey</source>
        <translation>Путешествие</translation>
    </message>
    <message>
        <source>A minute passes</source>
        <translation>Проходит минута</translation>
    </message>
    <message>
        <source>A name</source>
        <translation>Имя или название</translation>
    </message>
    <message>
        <source>A name in Russian or English</source>
        <translation>Название по-русски или по-английски</translation>
    </message>
    <message>
        <source>A name in Russian or English. Enter takes the marked skill</source>
        <translation>Название по-русски или по-английски. Enter берёт отмеченный навык</translation>
    </message>
    <message>
        <source>A name is typed only for somebody else.</source>
        <translation>Имя вводят, только если резал кто-то посторонний.</translation>
    </message>
    <message>
        <source>A new Knowledge topic, such as Ships</source>
        <translation>Новая область Знания, например: корабли</translation>
    </message>
    <message>
        <source>A new entry</source>
        <translation>Новая запись</translation>
    </message>
    <message>
        <source>A newer rule or catalogue entry changes</source>
        <translation>Что меняет новое правило или запись каталога</translation>
    </message>
    <message>
        <source>A night&apos;s rest</source>
        <translation>Ночь отдыха</translation>
    </message>
    <message>
        <source>A parley, {who} — {person}. Attitude: {old_attitude} → {attitude}</source>
        <translation>Переговоры: {who} — {person}. Отношение: {old_attitude} → {attitude}</translation>
    </message>
    <message>
        <source>A parley, {who} — {person}. The attitude stays: {attitude}</source>
        <translation>Переговоры: {who} — {person}. Отношение прежнее: {attitude}</translation>
    </message>
    <message>
        <source>A parley: {person}</source>
        <translation>Переговоры: {person}</translation>
    </message>
    <message>
        <source>A picture from a file</source>
        <translation>Картинку из файла</translation>
    </message>
    <message>
        <source>A player needs no campaign, only his hero.</source>
        <translation>Игроку кампания не нужна: хватит своего героя.</translation>
    </message>
    <message>
        <source>A raise: a fuller but tangled answer</source>
        <translation>Подъём: ответ полнее, но путанее</translation>
    </message>
    <message>
        <source>A ration is a day&apos;s food or water for one.</source>
        <translation>Паёк — еда или вода одному человеку на день.</translation>
    </message>
    <message>
        <source>A ready foe</source>
        <translation>Готовый противник</translation>
    </message>
    <message>
        <source>A roll is 1 to {most} dice, of 2 to {sides} sides.</source>
        <translation>В броске от 1 до {most} кубиков, граней от 2 до {sides}.</translation>
    </message>
    <message>
        <source>A roll is asked for</source>
        <translation>Запрошен бросок</translation>
    </message>
    <message>
        <source>A roll is awaited ({what}).</source>
        <translation>Ждём броска ({what}).</translation>
    </message>
    <message>
        <source>A roll is turned down</source>
        <translation>Бросок отклонён</translation>
    </message>
    <message>
        <source>A rune or a meaning</source>
        <translation>Руна или значение</translation>
    </message>
    <message>
        <source>A second Benny needs</source>
        <translation>Для второй фишки нужно</translation>
    </message>
    <message>
        <source>A share of the spoils</source>
        <translation>Доля добычи</translation>
    </message>
    <message>
        <source>A share of the spoils: {name}</source>
        <translation>Доля добычи: {name}</translation>
    </message>
    <message>
        <source>A share: {other}</source>
        <translation>Доля: {other}</translation>
    </message>
    <message>
        <source>A shield covers every side</source>
        <translation>Щит прикрывает со всех сторон</translation>
    </message>
    <message>
        <source>A shield covers the front and the left</source>
        <translation>Щит прикрывает спереди и слева</translation>
    </message>
    <message>
        <source>A shut door</source>
        <translation>Закрытая дверь</translation>
    </message>
    <message>
        <source>A skald disguises the hand, which takes a raise</source>
        <translation>Скальд меняет почерк: нужен подъём</translation>
    </message>
    <message>
        <source>A skill cannot have this die.</source>
        <translation>У навыка не бывает такого кубика.</translation>
    </message>
    <message>
        <source>A star marks a Wild Card</source>
        <translation>Звёздочка — дикая карта</translation>
    </message>
    <message>
        <source>A stat block needs all five attributes with their dice, such as “Agility d6”.</source>
        <translation>В блоке нужны все пять характеристик с кубиками, например «Ловкость к6».</translation>
    </message>
    <message>
        <source>A step costs 1 point up to the attribute&apos;s die, and 2 above it.</source>
        <translation>Ступень стоит 1 пункт до кубика характеристики и 2 — выше него.</translation>
    </message>
    <message>
        <source>A success ends Shaken, and he may act</source>
        <translation>Успех снимает шок, и можно действовать</translation>
    </message>
    <message>
        <source>A sync tool has left a conflicted copy beside this campaign: {name}. It may hold play that this one lacks.</source>
        <translation>Программа синхронизации оставила рядом с кампанией конфликтующую копию: {name}. В ней могут быть ходы, которых здесь нет.</translation>
    </message>
    <message>
        <source>A tie: the hook stays</source>
        <translation>Ничья: зацеп остаётся</translation>
    </message>
    <message>
        <source>A total of 1 or less hits:</source>
        <translation>Случайная жертва при 1 и меньше:</translation>
    </message>
    <message>
        <source>A total of 3 hits:</source>
        <translation>Случайная жертва при итоге 3:</translation>
    </message>
    <message>
        <source>A usual run: {outcome}</source>
        <translation>Обычный бой: {outcome}</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Мешает стена.</translation>
    </message>
    <message>
        <source>A wall now parts {start} from {end}</source>
        <translation>Между {start} и {end} теперь стена</translation>
    </message>
    <message>
        <source>A window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>A window now parts {start} from {end}</source>
        <translation>Между {start} и {end} теперь окно</translation>
    </message>
    <message>
        <source>A worker was stopped by the system. Start the forecast again.</source>
        <translation>Система остановила один из процессов. Запустите прогноз снова.</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>ББ</translation>
    </message>
    <message>
        <source>AP {value}</source>
        <translation>ББ {value}</translation>
    </message>
    <message>
        <source>AP {value} against plate</source>
        <translation>ББ {value} против лат</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Особенность</translation>
    </message>
    <message>
        <source>About Skjaldborg</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>About a being: against its Spirit</source>
        <translation>О существе: против его Духа</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Accept ({count})</source>
        <translation>Принять ({count})</translation>
    </message>
    <message>
        <source>Action {number}</source>
        <translation>Действие {number}</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Действий</translation>
    </message>
    <message>
        <source>Actions</source>
        <comment>count</comment>
        <translation>Действий</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Add a Hindrance</source>
        <translation>Добавить подвох</translation>
    </message>
    <message>
        <source>Add a find</source>
        <translation>Добавить находку</translation>
    </message>
    <message>
        <source>Add a person or a place, and the name becomes a link wherever the saga has it.</source>
        <translation>Добавьте человека или место, и имя станет ссылкой везде, где оно есть в саге.</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Добавить картинку</translation>
    </message>
    <message>
        <source>Add a power</source>
        <translation>Добавить силу</translation>
    </message>
    <message>
        <source>Add a skill</source>
        <translation>Добавить навык</translation>
    </message>
    <message>
        <source>Add a special ability</source>
        <translation>Добавить особенность</translation>
    </message>
    <message>
        <source>Add a timed effect</source>
        <translation>Наложить временный эффект</translation>
    </message>
    <message>
        <source>Add an Edge</source>
        <translation>Добавить грань</translation>
    </message>
    <message>
        <source>Add an injury</source>
        <translation>Добавить увечье</translation>
    </message>
    <message>
        <source>Add money gained in play, or with a minus, money spent:</source>
        <translation>Впишите доход, а с минусом — расход:</translation>
    </message>
    <message>
        <source>Add the pictures on the forum yourself.</source>
        <translation>Картинки приложите на форуме сами.</translation>
    </message>
    <message>
        <source>Add what is missing</source>
        <translation>Добавить недостающее</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Добавлено</translation>
    </message>
    <message>
        <source>Added with each roll</source>
        <translation>Прибавка с каждой проверкой</translation>
    </message>
    <message>
        <source>Advance {number} takes {needed} XP; there are {xp}.</source>
        <translation>Для повышения {number} нужен опыт {needed}, а есть {xp}.</translation>
    </message>
    <message>
        <source>Advance {number}: {rank}</source>
        <translation>Повышение {number}: {rank}</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>Повышения</translation>
    </message>
    <message>
        <source>Ag</source>
        <translation>Лов</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Again for a Benny</source>
        <translation>Перебросить за фишку</translation>
    </message>
    <message>
        <source>Agility, Strength, their skills</source>
        <translation>Ловкость, Сила, их навыки</translation>
    </message>
    <message>
        <source>Agree on it with his player: his purse pays when the GM takes your file.</source>
        <translation>Договоритесь с игроком этого героя: деньги уйдут из его кошеля, когда ведущий примет ваш файл.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Всё</translation>
    </message>
    <message>
        <source>All are well</source>
        <translation>Все целы и бодры</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>All have acted</source>
        <translation>Все сходили</translation>
    </message>
    <message>
        <source>All the awaited rolls</source>
        <translation>Все ожидаемые броски</translation>
    </message>
    <message>
        <source>All trait rolls</source>
        <translation>Все проверки</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Разрешить</translation>
    </message>
    <message>
        <source>Allow as GM</source>
        <translation>Разрешить как ведущий</translation>
    </message>
    <message>
        <source>Allow it in this campaign</source>
        <translation>Разрешить в этой кампании</translation>
    </message>
    <message>
        <source>Allowed by the GM: {count}. Withdraw</source>
        <translation>Разрешено: {count}. Отозвать</translation>
    </message>
    <message>
        <source>Already a Debtor: the −2 does not grow.</source>
        <translation>Уже Должник: штраф −2 не вырастет.</translation>
    </message>
    <message>
        <source>Already thrown: {thrown}. Left to throw: {dice}.</source>
        <translation>Уже выпало: {thrown}. Осталось бросить: {dice}.</translation>
    </message>
    <message>
        <source>Also found in:</source>
        <translation>Нашлось ещё:</translation>
    </message>
    <message>
        <source>Always soak</source>
        <translation>Всегда поглощать урон</translation>
    </message>
    <message>
        <source>Always with a d6 Wild Die.</source>
        <translation>Всегда с диким кубиком d6.</translation>
    </message>
    <message>
        <source>Ammunition is not counted, so he gets: {item}.</source>
        <translation>Число боеприпасов не указано, поэтому выдано: {item}.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>An Edge</source>
        <translation>Грань</translation>
    </message>
    <message>
        <source>An IOU goes in the pack, and makes him a Debtor: −2 to Intimidation, Taunt and resisting them.</source>
        <translation>В мешок ляжет расписка, а с ней Должник: −2 к Запугиванию, Провокации и защите от них.</translation>
    </message>
    <message>
        <source>An advance raises at most two skills, and they must differ.</source>
        <translation>Повышение поднимает не больше двух навыков, и они должны быть разными.</translation>
    </message>
    <message>
        <source>An amount is above 0 and at most {most}.</source>
        <translation>Сумма должна быть больше 0 и не больше {most}.</translation>
    </message>
    <message>
        <source>An attribute</source>
        <translation>Характеристика</translation>
    </message>
    <message>
        <source>An axe: aces against shields</source>
        <translation>Топор: взрывает кубики по щиту</translation>
    </message>
    <message>
        <source>An easy fight</source>
        <translation>Лёгкий бой</translation>
    </message>
    <message>
        <source>An empty sheet</source>
        <translation>Пустой лист</translation>
    </message>
    <message>
        <source>An entry in the saga</source>
        <translation>Запись в саге</translation>
    </message>
    <message>
        <source>An entry is taken out of the saga</source>
        <translation>Запись удалена из саги</translation>
    </message>
    <message>
        <source>An even fight</source>
        <translation>Равный бой</translation>
    </message>
    <message>
        <source>An hour passes</source>
        <translation>Проходит час</translation>
    </message>
    <message>
        <source>An open door</source>
        <translation>Открытая дверь</translation>
    </message>
    <message>
        <source>An option is changed</source>
        <translation>Изменена настройка</translation>
    </message>
    <message>
        <source>An unofficial fan tool. Savage Worlds and its marks belong to Pinnacle Entertainment Group, and playing takes the Deluxe rulebook.</source>
        <translation>Неофициальная любительская программа. Savage Worlds и связанные знаки принадлежат Pinnacle Entertainment Group; для игры нужна книга правил Deluxe.</translation>
    </message>
    <message>
        <source>Another file had taken your hero&apos;s place. It is kept as {name}.</source>
        <translation>На месте вашего героя оказался другой файл. Он сохранён как {name}.</translation>
    </message>
    <message>
        <source>Another roll is awaited first, and these dice would be lost: {words}</source>
        <translation>Сначала нужен другой бросок, и эти кубики пропадут: {words}</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>April</source>
        <translation>апреля</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>Armor {bonus}</source>
        <translation>Броня {bonus}</translation>
    </message>
    <message>
        <source>Armor {value}</source>
        <translation>Броня {value}</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Доспехи</translation>
    </message>
    <message>
        <source>Arrows, stones</source>
        <translation>Стрелы, камни</translation>
    </message>
    <message>
        <source>As a new character</source>
        <translation>Как нового персонажа</translation>
    </message>
    <message>
        <source>As ordered</source>
        <translation>Как задано</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Как в тексте</translation>
    </message>
    <message>
        <source>As the GM allows</source>
        <translation>Разрешить как ведущий</translation>
    </message>
    <message>
        <source>Ask for the roll</source>
        <translation>Запросить бросок</translation>
    </message>
    <message>
        <source>Ask in a post</source>
        <translation>Запросить в посте</translation>
    </message>
    <message>
        <source>At a limb</source>
        <translation>В руку или ногу</translation>
    </message>
    <message>
        <source>At a target…</source>
        <translation>На цель…</translation>
    </message>
    <message>
        <source>At most so many times</source>
        <translation>Наибольшее число раз</translation>
    </message>
    <message>
        <source>At random: {name}</source>
        <translation>Случайный: {name}</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>В конце пути</translation>
    </message>
    <message>
        <source>At the head</source>
        <translation>В голову</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Attack with</source>
        <translation>Чем атаковать</translation>
    </message>
    <message>
        <source>Attack — {target}:</source>
        <translation>Атака — {target}:</translation>
    </message>
    <message>
        <source>Attacks at 5 cells or more</source>
        <translation>Атаки с 5 клеток и дальше</translation>
    </message>
    <message>
        <source>Attacks on him</source>
        <translation>Атаки по нему</translation>
    </message>
    <message>
        <source>Attacks with the chosen weapon</source>
        <translation>Атаки выбранным оружием</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>Отношение</translation>
    </message>
    <message>
        <source>Attitude: {attitude}. A success betters it a step, and a raise two. A failure worsens it a step, or two with a 1 on the skill die. Tick those who help.</source>
        <translation>Отношение: {attitude}. Успех улучшает его на ступень, подъём — на две. Провал ухудшает на ступень, а с единицей на кубике навыка — на две. Отметьте тех, кто помогает.</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Характеристика</translation>
    </message>
    <message>
        <source>Attribute points</source>
        <translation>Пункты характеристик</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Характеристики</translation>
    </message>
    <message>
        <source>August</source>
        <translation>августа</translation>
    </message>
    <message>
        <source>Awaited: {what}</source>
        <translation>Ждём: {what}</translation>
    </message>
    <message>
        <source>Awaiting a soak</source>
        <translation>Ждут поглощения</translation>
    </message>
    <message>
        <source>Award a Benny</source>
        <translation>Выдать фишку</translation>
    </message>
    <message>
        <source>Award {count} XP</source>
        <translation>Выдать опыт: {count}</translation>
    </message>
    <message>
        <source>Back to play</source>
        <translation>Вернуться к игре</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Предыстория</translation>
    </message>
    <message>
        <source>Background picture</source>
        <translation>Фоновая картинка</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Запретить</translation>
    </message>
    <message>
        <source>Barred: not of the age</source>
        <translation>Под запретом: не та эпоха</translation>
    </message>
    <message>
        <source>Bash</source>
        <translation>Удар щитом</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Begin the second turn</source>
        <translation>Начать второй ход</translation>
    </message>
    <message>
        <source>Begin the turn: regenerate</source>
        <translation>Начать ход: регенерация</translation>
    </message>
    <message>
        <source>Begin the turn: shake off Shaken</source>
        <translation>Начать ход: выход из шока</translation>
    </message>
    <message>
        <source>Begin the turn: soak</source>
        <translation>Начать ход: поглощение</translation>
    </message>
    <message>
        <source>Bennies</source>
        <translation>Фишки</translation>
    </message>
    <message>
        <source>Bennies spent: {number}</source>
        <translation>Потрачено фишек: {number}</translation>
    </message>
    <message>
        <source>Bennies {count}</source>
        <translation>Фишки: {count}</translation>
    </message>
    <message>
        <source>Bennies: {number}</source>
        <translation>фишки: {number}</translation>
    </message>
    <message>
        <source>Better argument</source>
        <translation>Довод сильнее</translation>
    </message>
    <message>
        <source>Bleeding out</source>
        <translation>Истекает кровью</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Body: {dice} against Toughness</source>
        <translation>В тело: {dice} против Стойкости</translation>
    </message>
    <message>
        <source>Borrow</source>
        <translation>Занять</translation>
    </message>
    <message>
        <source>Borrow and buy</source>
        <translation>Занять и купить</translation>
    </message>
    <message>
        <source>Borrowed: {other}</source>
        <translation>Взято в долг: {other}</translation>
    </message>
    <message>
        <source>Borrower</source>
        <translation>Должник</translation>
    </message>
    <message>
        <source>Both versions are left as they were.</source>
        <translation>Обе версии остались как были.</translation>
    </message>
    <message>
        <source>Bought: {item}</source>
        <translation>Покупка: {item}</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Купить</translation>
    </message>
    <message>
        <source>Buy for {price}</source>
        <translation>Купить за {price}</translation>
    </message>
    <message>
        <source>Buy stores</source>
        <translation>Купить припасы</translation>
    </message>
    <message>
        <source>By its number</source>
        <translation>По номеру</translation>
    </message>
    <message>
        <source>By land</source>
        <translation>По суше</translation>
    </message>
    <message>
        <source>By now everyone is in the same state as before.</source>
        <translation>На нынешнем состоянии бойцов это не сказывается.</translation>
    </message>
    <message>
        <source>By sea</source>
        <translation>По морю</translation>
    </message>
    <message>
        <source>By sight</source>
        <translation>По обзору</translation>
    </message>
    <message>
        <source>By the Armor printed beside Toughness, his natural armour is {armor}.</source>
        <translation>По Броне, указанной при Стойкости, природная броня равна {armor}.</translation>
    </message>
    <message>
        <source>By today&apos;s rules: {now}</source>
        <translation>По нынешним правилам: {now}</translation>
    </message>
    <message>
        <source>Call for a roll</source>
        <translation>Назначить бросок</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Отменить проверку</translation>
    </message>
    <message>
        <source>Called shot</source>
        <translation>Прицельно</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Can be taken</source>
        <translation>Можно взять</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Captive</source>
        <translation>В плену</translation>
    </message>
    <message>
        <source>Cards of the foes</source>
        <translation>Карточки противников</translation>
    </message>
    <message>
        <source>Carries a light</source>
        <translation>Несёт огонь</translation>
    </message>
    <message>
        <source>Carver</source>
        <translation>Резчик</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Cast a power</source>
        <translation>Применить силу</translation>
    </message>
    <message>
        <source>Cast for {cost} PP</source>
        <translation>Применить за {cost} ПС</translation>
    </message>
    <message>
        <source>Cast the runes</source>
        <translation>Бросить руны</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Каталог</translation>
    </message>
    <message>
        <source>Catalogue: {name}</source>
        <translation>Каталог: {name}</translation>
    </message>
    <message>
        <source>Catalogue: {name} is reset</source>
        <translation>Каталог: сброс записи «{name}»</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Клетка</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>Клеток в ширину</translation>
    </message>
    <message>
        <source>Cells down</source>
        <translation>Клеток в высоту</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Change any line, and add your own. They are kept with the fight.</source>
        <translation>Правьте любые строки и добавляйте свои. Они хранятся вместе с боем.</translation>
    </message>
    <message>
        <source>Change the entry</source>
        <translation>Изменить запись</translation>
    </message>
    <message>
        <source>Change the grade</source>
        <translation>Сменить степень</translation>
    </message>
    <message>
        <source>Changed: {when}</source>
        <translation>Изменена: {when}</translation>
    </message>
    <message>
        <source>Changes in the catalogue: {names}</source>
        <translation>Изменения в каталоге: {names}</translation>
    </message>
    <message>
        <source>Characters, fights and maps</source>
        <translation>Персонажи, бои и карты</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Харизма</translation>
    </message>
    <message>
        <source>Charisma {value}</source>
        <translation>Харизма {value}</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more power(s)</source>
        <translation>
            <numerusform>Выбрать ещё %n силу</numerusform>
            <numerusform>Выбрать ещё %n силы</numerusform>
            <numerusform>Выбрать ещё %n сил</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Выберите картинку</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Выбрать портрет</translation>
    </message>
    <message>
        <source>Choose a thing in the list first.</source>
        <translation>Сначала выберите вещь в списке.</translation>
    </message>
    <message>
        <source>Choose a thing on the shelves first.</source>
        <translation>Сначала выберите вещь в списке.</translation>
    </message>
    <message>
        <source>Choose a version</source>
        <translation>Выбрать версию</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>Выбрать заново</translation>
    </message>
    <message>
        <source>Choose one, then click cells on the board.</source>
        <translation>Выберите, кого ставить, и щёлкайте по клеткам.</translation>
    </message>
    <message>
        <source>Choose who opposes.</source>
        <translation>Выберите, кто противостоит.</translation>
    </message>
    <message>
        <source>Choose who rolls.</source>
        <translation>Выберите, кто бросает.</translation>
    </message>
    <message>
        <source>Chronic: always Exhausted</source>
        <translation>Хроническая: усталость 2</translation>
    </message>
    <message>
        <source>Chronic: always Fatigued</source>
        <translation>Хроническая: усталость 1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Clear the ground</source>
        <translation>Расчистить клетки</translation>
    </message>
    <message>
        <source>Click a cell to light a fire or put it out</source>
        <translation>Щелчок по клетке разжигает или гасит костёр</translation>
    </message>
    <message>
        <source>Click a figure, then a cell to move or a foe to attack. A right click gives all else that it can do.</source>
        <translation>Щёлкните по фигуре, затем по клетке, чтобы пойти, или по врагу, чтобы атаковать. Всё остальное — по правому щелчку.</translation>
    </message>
    <message>
        <source>Click the cell to face.</source>
        <translation>Щёлкните, куда повернуться.</translation>
    </message>
    <message>
        <source>Click to do it</source>
        <translation>Щелчок: действовать</translation>
    </message>
    <message>
        <source>Click to walk up and do it</source>
        <translation>Щелчок: подойти и ударить</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Close range: +2 to hit and damage up to 3 cells, unless in melee; +1 to hit up to 6.</source>
        <translation>Убойная дистанция: до 3 клеток +2 к попаданию и урону, если не в ближнем бою; до 6 клеток +1 к попаданию.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Боевая</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Common Knowledge</source>
        <translation>Общие Знания</translation>
    </message>
    <message>
        <source>Companions&apos; natural healing</source>
        <translation>Выздоровление спутников</translation>
    </message>
    <message>
        <source>Conceal Arcana resists</source>
        <translation>Сопротивление скрывающих чар</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Образ</translation>
    </message>
    <message>
        <source>Conduct</source>
        <translation>Поведение</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Конус</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy part {number} of {total}</source>
        <translation>Копировать часть {number} из {total}</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Копировать поле картинкой</translation>
    </message>
    <message>
        <source>Copy the forum&apos;s page or the chat, and paste it here</source>
        <translation>Скопируйте страницу форума или чат и вставьте сюда</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Correct the past</source>
        <translation>Исправить прошлое</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Стоимость</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Cover, darkness, ice underfoot…</source>
        <translation>Укрытие, темнота, лёд под ногами…</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Прикрывает</translation>
    </message>
    <message>
        <source>Creation is over</source>
        <translation>Создание героя окончено</translation>
    </message>
    <message>
        <source>Creation is overspent: it takes {needed} Hindrance points, and there are {given}.</source>
        <translation>Перерасход: нужно пунктов подвохов — {needed}, а есть {given}.</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Crew and stores</source>
        <translation>Команда и припасы</translation>
    </message>
    <message>
        <source>Crew and stores are counted from 0 to {most}.</source>
        <translation>Команда и припасы — целые числа от 0 до {most}.</translation>
    </message>
    <message numerus="yes">
        <source>Cross out what you spend. %n point(s) come(s) back each hour.</source>
        <translation>
            <numerusform>Потраченное вычёркивайте. За час возвращается %n пункт.</numerusform>
            <numerusform>Потраченное вычёркивайте. За час возвращается %n пункта.</numerusform>
            <numerusform>Потраченное вычёркивайте. За час возвращается %n пунктов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>Damage against Toughness.</source>
        <translation>Урон против Стойкости.</translation>
    </message>
    <message>
        <source>Damage against Toughness. Repeat it for each round in the fire.</source>
        <translation>Урон против Стойкости. Повторяйте за каждый раунд в огне.</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <translation>Бонус к урону</translation>
    </message>
    <message>
        <source>Damage dice</source>
        <translation>Кубики урона</translation>
    </message>
    <message>
        <source>Darkness: 1 halves it, 2 ends it</source>
        <translation>Темнота: 1 — штраф вдвое меньше, 2 — без штрафа</translation>
    </message>
    <message>
        <source>Day of the saga</source>
        <translation>День саги</translation>
    </message>
    <message>
        <source>Day {number}</source>
        <translation>День {number}</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дней</translation>
    </message>
    <message>
        <source>Days that it lasts</source>
        <translation>Сколько дней длится</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Мёртв</translation>
    </message>
    <message>
        <source>Debtor: −2 to Intimidation, Taunt and resisting them.</source>
        <translation>Должник: −2 к Запугиванию, Провокации и защите от них.</translation>
    </message>
    <message>
        <source>Debts</source>
        <translation>Долги</translation>
    </message>
    <message>
        <source>December</source>
        <translation>декабря</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Решить позже</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>Заявить</translation>
    </message>
    <message>
        <source>Declare a Benny out of turn</source>
        <translation>Заявка на фишку в чужой ход</translation>
    </message>
    <message>
        <source>Declared: “{text}”</source>
        <translation>Заявка: «{text}»</translation>
    </message>
    <message>
        <source>Defend if I do not post</source>
        <translation>Нет поста — оборона</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete: {name}</source>
        <translation>Удалить: {name}</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>Производное</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кубики</translation>
    </message>
    <message>
        <source>Dice: 1d100, 2d6+1. Damage: Strength+d3. His trait: Notice−1 tracks in the snow.</source>
        <translation>Кубики: 1d100, 2d6+1. Урон: Сила+d3. Параметр героя: Внимание−1 следы на снегу.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Кубик</translation>
    </message>
    <message>
        <source>Divination</source>
        <translation>Гадание</translation>
    </message>
    <message>
        <source>Divining until the end of round {number}.</source>
        <translation>Гадает до конца раунда {number}.</translation>
    </message>
    <message>
        <source>Doors and walls</source>
        <translation>Двери и стены</translation>
    </message>
    <message>
        <source>Double or half damage is left to the GM. A bonus, as in “(fire, +4)”, is applied.</source>
        <translation>Двойной или половинный урон считает ведущий. Прибавка вида «(огонь, +4)» действует сама.</translation>
    </message>
    <message>
        <source>Draft their whole phase, and look it over before any die is thrown</source>
        <translation>Набросать всю их фазу и просмотреть её до первого броска</translation>
    </message>
    <message>
        <source>Drafts from the posts</source>
        <translation>Черновики по постам</translation>
    </message>
    <message>
        <source>Drag a box: the heroes&apos; eyes decide again</source>
        <translation>Обведите область: снова видно то, что видят герои</translation>
    </message>
    <message>
        <source>Drag a box: the players do not see it</source>
        <translation>Обведите область: игроки её не увидят</translation>
    </message>
    <message>
        <source>Drag a box: the players see it, and whoever is in it</source>
        <translation>Обведите область: игроки увидят её и всех в ней</translation>
    </message>
    <message>
        <source>Drag figures into place, add more, then roll initiative.</source>
        <translation>Перетащите фигуры по местам, добавьте ещё и бросайте инициативу.</translation>
    </message>
    <message>
        <source>Drag things to a taker, or press his digit; Delete takes them back. The rest stays where it is.</source>
        <translation>Перетащите вещи к получателю или нажмите его цифру; Delete вернёт их. Остальное останется на месте.</translation>
    </message>
    <message>
        <source>Dramatic Task</source>
        <translation>Драматическая задача</translation>
    </message>
    <message>
        <source>Draw and attack</source>
        <translation>Достать и атаковать</translation>
    </message>
    <message>
        <source>Draw and attack, as two actions</source>
        <translation>Достать и атаковать, два действия</translation>
    </message>
    <message>
        <source>Draw and throw</source>
        <translation>Достать и метнуть</translation>
    </message>
    <message>
        <source>Draw and throw, as two actions</source>
        <translation>Достать и метнуть, два действия</translation>
    </message>
    <message>
        <source>Draw first: {item}</source>
        <translation>Сначала достать: {item}</translation>
    </message>
    <message>
        <source>Drawing is free</source>
        <translation>Достаёт оружие без действия</translation>
    </message>
    <message>
        <source>Draws a free attack: {names}.</source>
        <translation>Подставится под свободную атаку: {names}.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Сделать копию</translation>
    </message>
    <message>
        <source>Durability</source>
        <translation>Прочность</translation>
    </message>
    <message>
        <source>Durability {before} → {after}</source>
        <translation>Прочность {before} → {after}</translation>
    </message>
    <message>
        <source>Durability {value}</source>
        <translation>Прочность {value}</translation>
    </message>
    <message>
        <source>Durability: cross out from the left; at nothing it is split</source>
        <translation>Прочность: зачёркивайте слева; на нуле щит расколот</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Each 4 soaks a wound; {total}+ soaks them all and ends Shaken.</source>
        <translation>Каждые 4 снимают ранение; {total}+ снимет всё вместе с шоком.</translation>
    </message>
    <message>
        <source>Each chance is from {runs} fights, and may be off by seven points.</source>
        <translation>На каждое число сыграно {runs} боёв; погрешность — до 7%.</translation>
    </message>
    <message>
        <source>Each for himself</source>
        <translation>Каждый за себя</translation>
    </message>
    <message>
        <source>Each is added to what the rules give, and named in its tooltip.</source>
        <translation>Каждый прибавляется к тому, что дают правила, и виден в подсказке.</translation>
    </message>
    <message>
        <source>Each is asked for one roll at a time, and waits for nobody.</source>
        <translation>Каждый бросает сам, по одной проверке, и никого не ждёт.</translation>
    </message>
    <message>
        <source>Each rule gives the campaign page&apos;s word. ◆ marks our reading of what it leaves open.</source>
        <translation>Сначала идёт правило со страницы кампании. ◆ отмечает наше прочтение того, о чём там не сказано.</translation>
    </message>
    <message>
        <source>Each success and raise of a helper gives +1, up to +4.</source>
        <translation>Каждый успех и подъём помощника даёт +1, всего не больше +4.</translation>
    </message>
    <message>
        <source>Each takes from 0 to {most} shares.</source>
        <translation>Каждому положено от 0 до {most} долей.</translation>
    </message>
    <message>
        <source>Earlier encounters</source>
        <translation>Прежние бои</translation>
    </message>
    <message>
        <source>Earlier talk: {number}.</source>
        <translation>Разговоров выше: {number}.</translation>
    </message>
    <message>
        <source>East side</source>
        <translation>Восточная сторона</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Грань</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Грани</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>Encounter changed: {name}</source>
        <translation>Бой изменён: {name}</translation>
    </message>
    <message>
        <source>Encounter deleted: {name}</source>
        <translation>Бой удалён: {name}</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Бои</translation>
    </message>
    <message>
        <source>End Shaken at once</source>
        <translation>Сразу снять шок</translation>
    </message>
    <message>
        <source>End phase</source>
        <translation>Завершить фазу</translation>
    </message>
    <message>
        <source>End the phase and play the foes</source>
        <translation>Завершить фазу и сыграть за противников</translation>
    </message>
    <message>
        <source>Enough for the way</source>
        <translation>Хватит на весь путь</translation>
    </message>
    <message>
        <source>Enter the earlier fights and divinations</source>
        <translation>Внести прежние бои и гадания</translation>
    </message>
    <message>
        <source>Enter, or a double click on the shelves</source>
        <translation>Enter или двойной щелчок в списке</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Erratum</source>
        <translation>Поправка</translation>
    </message>
    <message>
        <source>Erratum, round {round}. Added: {now}</source>
        <translation>Поправка к раунду {round}. Добавлено: {now}</translation>
    </message>
    <message>
        <source>Erratum, round {round}. Struck out: {was}</source>
        <translation>Поправка к раунду {round}. Вычеркнуто: {was}</translation>
    </message>
    <message>
        <source>Erratum, round {round}. Was: {was} Now: {now}</source>
        <translation>Поправка к раунду {round}. Было: {was} Стало: {now}</translation>
    </message>
    <message>
        <source>Every entry is being checked. A long campaign may take a few minutes.</source>
        <translation>Проверяется каждая запись. На долгую кампанию может уйти несколько минут.</translation>
    </message>
    <message>
        <source>Every five days the wounded roll Vigor:</source>
        <translation>Раз в пять дней раненые проверяют Выносливость:</translation>
    </message>
    <message>
        <source>Every roll is asked for</source>
        <translation>Спрашивать каждый бросок</translation>
    </message>
    <message>
        <source>Every time that one is provoked</source>
        <translation>При каждом поводе</translation>
    </message>
    <message>
        <source>Everyone keeps the wall, attacks wildly, hooks, casts and spends Bennies. Nobody tries a trick.</source>
        <translation>Все держат стену щитов, атакуют яростно, цепляют щиты, колдуют и тратят фишки. Уловок никто не пробует.</translation>
    </message>
    <message>
        <source>Exceed: against 5+4, 6–9 is the shield and 10 the body</source>
        <translation>Блок нужно превысить: при 5+4 в щит 6–9, в тело 10</translation>
    </message>
    <message>
        <source>Exhausted, −2: {names}</source>
        <translation>Изнеможение, −2: {names}</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>Export as JSON</source>
        <translation>Экспорт в JSON</translation>
    </message>
    <message>
        <source>Export as a text file</source>
        <translation>Сохранить текстовым файлом</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Экстра</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Добавочный урон</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Экстры</translation>
    </message>
    <message>
        <source>Extras who are alike roll once for all, with a Wild Die.</source>
        <translation>Одинаковые экстры бросают один раз за всех, с диким кубиком.</translation>
    </message>
    <message>
        <source>Faces are left over: {faces}.</source>
        <translation>Лишние числа: {faces}.</translation>
    </message>
    <message>
        <source>Facing {facing}</source>
        <translation>Лицом: {facing}</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Судьба</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Усталость</translation>
    </message>
    <message>
        <source>Fatigue: {number}</source>
        <translation>усталость: {number}</translation>
    </message>
    <message>
        <source>Fatigued, −1: {names}</source>
        <translation>Усталость, −1: {names}</translation>
    </message>
    <message>
        <source>February</source>
        <translation>февраля</translation>
    </message>
    <message>
        <source>Fight {number}</source>
        <translation>Бой {number}</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Драка</translation>
    </message>
    <message>
        <source>Fights as usual</source>
        <translation>Сражается как обычно</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Find anyone</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>Найти что угодно</translation>
    </message>
    <message>
        <source>Find how many foes make an even fight, or a hard one</source>
        <translation>Подобрать число противников для равного или тяжёлого боя</translation>
    </message>
    <message>
        <source>Finish the fight</source>
        <translation>Закончить бой</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Костёр</translation>
    </message>
    <message>
        <source>First to act: {names}</source>
        <translation>Первыми действуют: {names}</translation>
    </message>
    <message>
        <source>Fit the board</source>
        <translation>Показать всё поле</translation>
    </message>
    <message>
        <source>Five days&apos; rest</source>
        <translation>Пять дней отдыха</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>Бежал</translation>
    </message>
    <message>
        <source>Flees</source>
        <translation>Спасается бегством</translation>
    </message>
    <message>
        <source>Flees when hurt</source>
        <translation>Сбежит, если достанется</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Противник</translation>
    </message>
    <message>
        <source>Foe&apos;s name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Противники</translation>
    </message>
    <message>
        <source>Foes soak as the hit lands</source>
        <translation>Противники поглощают урон сразу</translation>
    </message>
    <message>
        <source>Foes soak at the start of their turn</source>
        <translation>Противники поглощают урон в начале своего хода</translation>
    </message>
    <message>
        <source>Foes who fell: {names}</source>
        <translation>Повержены: {names}</translation>
    </message>
    <message>
        <source>Foes who fled: {names}</source>
        <translation>Бежали: {names}</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation>Туман войны</translation>
    </message>
    <message>
        <source>Fog of war is off</source>
        <translation>Туман войны выключен</translation>
    </message>
    <message>
        <source>Fog of war is on</source>
        <translation>Туман войны включён</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Вожак</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Еда</translation>
    </message>
    <message>
        <source>For all {eaters}: food for {food}, water for {water}.</source>
        <translation>На всех ({eaters}) хватит: еды на {food}, воды на {water}.</translation>
    </message>
    <message>
        <source>For each so many metres</source>
        <translation>На каждые сколько метров</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>На продажу</translation>
    </message>
    <message>
        <source>For the players</source>
        <translation>Для игроков</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Forecast: {name}</source>
        <translation>Прогноз: {name}</translation>
    </message>
    <message>
        <source>Forget the explored ground</source>
        <translation>Забыть разведанное</translation>
    </message>
    <message>
        <source>Forum</source>
        <translation>Форум</translation>
    </message>
    <message>
        <source>Forum post</source>
        <translation>Пост для форума</translation>
    </message>
    <message>
        <source>Free Edges</source>
        <translation>Грани даром</translation>
    </message>
    <message>
        <source>Free attack, {who} — {target}:</source>
        <translation>Свободная атака, {who} — {target}:</translation>
    </message>
    <message>
        <source>Free attack: {who}, on the step to {cell}</source>
        <translation>Свободная атака: {who}, на шаге в {cell}</translation>
    </message>
    <message>
        <source>Frenzy: two dice</source>
        <translation>Боевая ярость: два кубика</translation>
    </message>
    <message>
        <source>Fresh again: {names}</source>
        <translation>Усталость прошла: {names}</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Соратник</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Дружелюбное</translation>
    </message>
    <message>
        <source>From the GM&apos;s file</source>
        <translation>По файлу ведущего</translation>
    </message>
    <message>
        <source>From the GM, {time}</source>
        <translation>От ведущего, {time}</translation>
    </message>
    <message>
        <source>From the chest, which has {amount}</source>
        <translation>Из сундука (в нём {amount})</translation>
    </message>
    <message>
        <source>From the common chest</source>
        <translation>Из общего сундука</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>From the player&apos;s file</source>
        <translation>По файлу игрока</translation>
    </message>
    <message>
        <source>From the player, {time}</source>
        <translation>От игрока, {time}</translation>
    </message>
    <message>
        <source>From the ship&apos;s stores</source>
        <translation>Из запасов корабля</translation>
    </message>
    <message>
        <source>Full Defense</source>
        <translation>Глухая оборона</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>Деньги</translation>
    </message>
    <message>
        <source>Further initiative rolls</source>
        <translation>Добавочные броски инициативы</translation>
    </message>
    <message>
        <source>GM</source>
        <translation>Ведущий</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Снаряжение</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Отдать</translation>
    </message>
    <message>
        <source>Give</source>
        <comment>to a foe</comment>
        <translation>Выдать</translation>
    </message>
    <message>
        <source>Give for nothing, as GM</source>
        <translation>Выдать даром как ведущий</translation>
    </message>
    <message>
        <source>Give to a companion</source>
        <translation>Отдать спутнику</translation>
    </message>
    <message>
        <source>Go on in a copy</source>
        <translation>Продолжить в копии</translation>
    </message>
    <message>
        <source>Go on with this one</source>
        <translation>Продолжить с этой</translation>
    </message>
    <message>
        <source>Goes differently</source>
        <translation>Выходит иначе</translation>
    </message>
    <message>
        <source>Goes for: {target}</source>
        <translation>Его цель: {target}</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Кому</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Разное</translation>
    </message>
    <message>
        <source>Got back: {other}</source>
        <translation>Вернули долг: {other}</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Степень</translation>
    </message>
    <message>
        <source>Ground is covered from the players</source>
        <translation>Область скрыта от игроков</translation>
    </message>
    <message>
        <source>Ground is left to the heroes&apos; eyes</source>
        <translation>Область снова видна по обзору героев</translation>
    </message>
    <message>
        <source>Ground is revealed to the players</source>
        <translation>Область открыта игрокам</translation>
    </message>
    <message>
        <source>Half the dice. From a low height, {trait} spares him all of it.</source>
        <translation>Кубиков вдвое меньше. С небольшой высоты от урона спасает проверка: {trait}.</translation>
    </message>
    <message>
        <source>Hardships</source>
        <translation>Тяготы</translation>
    </message>
    <message>
        <source>Has a choice to make. {what}</source>
        <translation>Ждём решения. {what}</translation>
    </message>
    <message>
        <source>Has a roll to make. {what}</source>
        <translation>Ждём броска. {what}</translation>
    </message>
    <message>
        <source>Has yet to act: {fight}</source>
        <translation>Ждём хода: {fight}</translation>
    </message>
    <message>
        <source>Has yet to roll for his life</source>
        <translation>Ждём броска на выживание</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Опасность</translation>
    </message>
    <message>
        <source>He casts untrained, at d4−2: he lacks {name}.</source>
        <translation>Нет навыка «{name}»: силы применяются с d4−2.</translation>
    </message>
    <message>
        <source>He goes on the board himself, and keeps his wounds, gear and fate from one meeting to the next.</source>
        <translation>Выходит на поле сам, а не копией: ранения, снаряжение и судьба остаются с ним от встречи к встрече.</translation>
    </message>
    <message>
        <source>He has a shield, so he holds the spear in one hand.</source>
        <translation>У него есть щит, поэтому копьё он держит одной рукой.</translation>
    </message>
    <message>
        <source>He has begun to act. Several actions are declared before the first.</source>
        <translation>Действия уже начаты. Несколько действий заявляют до первого.</translation>
    </message>
    <message>
        <source>He has no gear.</source>
        <translation>Снаряжения нет.</translation>
    </message>
    <message>
        <source>He has only one.</source>
        <translation>Такая вещь одна.</translation>
    </message>
    <message>
        <source>He has powers but not the skill {name}, so he casts unskilled.</source>
        <translation>Силы у него есть, а навыка «{name}» нет, поэтому он колдует без навыка.</translation>
    </message>
    <message>
        <source>He is on the other side of this roll.</source>
        <translation>Этот персонаж бросает за другую сторону.</translation>
    </message>
    <message>
        <source>He joins the list of foes as he is, with his wounds and gear.</source>
        <translation>Он попадёт в список противников как есть, с ранениями и снаряжением.</translation>
    </message>
    <message>
        <source>He joins the party as a hero</source>
        <translation>Взять в партию героем</translation>
    </message>
    <message>
        <source>He leads this roll.</source>
        <translation>Этот персонаж ведёт проверку.</translation>
    </message>
    <message>
        <source>He skips his turn</source>
        <translation>Пропускает ход</translation>
    </message>
    <message>
        <source>He stays hidden</source>
        <translation>Остаётся скрытым</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Лекарь</translation>
    </message>
    <message>
        <source>Healing, for one who has drowned</source>
        <translation>Лечение утонувшего</translation>
    </message>
    <message>
        <source>Heavy cover</source>
        <translation>Надёжное укрытие</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>Высота, м</translation>
    </message>
    <message>
        <source>Held by: {who}</source>
        <translation>В захвате, держит {who}</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Helpful</source>
        <translation>Участливое</translation>
    </message>
    <message>
        <source>Here the faces matter, so a total is not enough.</source>
        <translation>Здесь важен каждый кубик, одной суммы мало.</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Герой</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Герои</translation>
    </message>
    <message>
        <source>Heroes, gear, runes and fights for «Blóð í snjónum».</source>
        <translation>Герои, снаряжение, руны и бои для «Blóð í snjónum».</translation>
    </message>
    <message>
        <source>Heroic</source>
        <translation>Герой</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыт</translation>
    </message>
    <message>
        <source>Hidden by Conceal Arcana</source>
        <translation>На нём скрывающие чары</translation>
    </message>
    <message>
        <source>Hindrance</source>
        <translation>Подвох</translation>
    </message>
    <message>
        <source>Hindrance points</source>
        <translation>Пункты подвохов</translation>
    </message>
    <message>
        <source>Hindrance points spent on money</source>
        <translation>Пункты подвохов, потраченные на деньги</translation>
    </message>
    <message>
        <source>Hindrances</source>
        <translation>Подвохи</translation>
    </message>
    <message>
        <source>His own choice</source>
        <translation>Выберет сам</translation>
    </message>
    <message>
        <source>His page in the saga</source>
        <translation>Его страница в саге</translation>
    </message>
    <message>
        <source>His trait</source>
        <translation>Его параметр</translation>
    </message>
    <message>
        <source>His turn begins with a roll; the rest follows if it still can.</source>
        <translation>Ход начнётся с броска; остальное — следом, если получится.</translation>
    </message>
    <message>
        <source>Holds this place</source>
        <translation>Держит место</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Зацеп</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Враждебное</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Часов</translation>
    </message>
    <message>
        <source>Hours between rolls</source>
        <translation>Часов между проверками</translation>
    </message>
    <message>
        <source>Hours of sleep, once dropped</source>
        <translation>Часов сна, если свалился</translation>
    </message>
    <message>
        <source>Hours on the way in a day</source>
        <translation>Часов в пути за день</translation>
    </message>
    <message>
        <source>Hours to live, once dropped</source>
        <translation>Часов жизни, если свалился</translation>
    </message>
    <message>
        <source>Hours to the first roll</source>
        <translation>Часов до первой проверки</translation>
    </message>
    <message>
        <source>House rule {number}. {text}</source>
        <translation>Правило {number}. {text}</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Правила кампании</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Как</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>How many foes?</source>
        <translation>Сколько противников?</translation>
    </message>
    <message>
        <source>I play him myself</source>
        <translation>Схожу за него сам</translation>
    </message>
    <message>
        <source>IOU</source>
        <translation>Расписка</translation>
    </message>
    <message>
        <source>IOU, borrower: {name}</source>
        <translation>Расписка, должник — {name}</translation>
    </message>
    <message>
        <source>IOU, lender: {name}</source>
        <translation>Расписка, заимодавец — {name}</translation>
    </message>
    <message>
        <source>IOUs</source>
        <translation>Расписки</translation>
    </message>
    <message>
        <source>If his phase ends before his turn has begun, he takes the Defend action.</source>
        <translation>Если его фаза кончается, а ход не начат, он уходит в оборону.</translation>
    </message>
    <message>
        <source>Import a character</source>
        <translation>Загрузить из файла</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Загрузить из файла</translation>
    </message>
    <message>
        <source>Import a map or a fight</source>
        <translation>Загрузить карту или бой</translation>
    </message>
    <message>
        <source>Import: {name}</source>
        <translation>Импорт: {name}</translation>
    </message>
    <message>
        <source>Importing the campaign</source>
        <translation>Импорт кампании</translation>
    </message>
    <message numerus="yes">
        <source>In %n entry(s)</source>
        <translation>
            <numerusform>В %n записи</numerusform>
            <numerusform>В %n записях</numerusform>
            <numerusform>В %n записях</numerusform>
        </translation>
    </message>
    <message>
        <source>In a rage</source>
        <translation>В ярости</translation>
    </message>
    <message>
        <source>In camp</source>
        <translation>На стоянке</translation>
    </message>
    <message>
        <source>In doubt: {number}.</source>
        <translation>Под вопросом: {number}.</translation>
    </message>
    <message>
        <source>In free words, for the GM to apply</source>
        <translation>Своими словами: применит ведущий</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>В руках</translation>
    </message>
    <message>
        <source>In his own words</source>
        <translation>Своими словами</translation>
    </message>
    <message>
        <source>In place of: {name}</source>
        <translation>Заменить лист: {name}</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>По ходу игры</translation>
    </message>
    <message>
        <source>In secret: you roll, and no post tells of it</source>
        <translation>Втайне: бросаете вы, в посты это не попадёт</translation>
    </message>
    <message>
        <source>In the chest</source>
        <translation>В сундуке</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
    <message>
        <source>In the purses: {purses}. In the common chest: {chest}.</source>
        <translation>В кошелях: {purses}. В общем сундуке: {chest}.</translation>
    </message>
    <message>
        <source>In the saga: {name}</source>
        <translation>В саге: {name}</translation>
    </message>
    <message>
        <source>In this campaign: {choice}.</source>
        <translation>В этой кампании: {choice}.</translation>
    </message>
    <message>
        <source>In this window</source>
        <translation>В этом окне</translation>
    </message>
    <message>
        <source>In winter clothes</source>
        <translation>В зимней одежде</translation>
    </message>
    <message>
        <source>Incapacitated</source>
        <translation>выбывает</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>Initiative rerolled up to</source>
        <translation>Переброс инициативы до</translation>
    </message>
    <message>
        <source>Injuries</source>
        <translation>Увечья</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Увечье</translation>
    </message>
    <message>
        <source>Inscription</source>
        <translation>Надпись</translation>
    </message>
    <message>
        <source>Inscription erased: “{text}”</source>
        <translation>Надпись стёрта: «{text}»</translation>
    </message>
    <message>
        <source>Inscription: “{text}”</source>
        <translation>Надпись: «{text}»</translation>
    </message>
    <message>
        <source>Inscriptions</source>
        <translation>Надписи</translation>
    </message>
    <message>
        <source>Into the common chest</source>
        <translation>В общий сундук</translation>
    </message>
    <message>
        <source>Into water</source>
        <translation>В воду</translation>
    </message>
    <message>
        <source>It begins when damage Shakes or wounds you and you fail Smarts {smarts}. A 1 on the Fighting die strikes somebody else beside you. No shooting, taunts or powers. To end it: a turn of doing nothing, and Smarts {calm}.</source>
        <translation>Ярость приходит, если урон вызвал шок или ранение, а проверка Ума {smarts} провалена. При единице на кубике Драки удар достаётся кому-то другому рядом. Нельзя стрелять, насмехаться и колдовать. Чтобы остыть, нужен ход без действий и проверка Ума {calm}.</translation>
    </message>
    <message>
        <source>It bites all under its template, with no roll to hit:</source>
        <translation>Кусает всех под шаблоном, без броска на попадание:</translation>
    </message>
    <message>
        <source>It came to {total}, with a 1. Killer Instinct allows another try, and the new roll stands.</source>
        <translation>Вышло {total}, с единицей. Воля к победе позволяет перебросить, но в силе останется новый бросок.</translation>
    </message>
    <message>
        <source>It came to {total}. A Benny buys another try, and the better stands.</source>
        <translation>Вышло {total}. За фишку можно бросить ещё раз и оставить лучшее.</translation>
    </message>
    <message>
        <source>It can kill.</source>
        <translation>Это может убить.</translation>
    </message>
    <message>
        <source>It can only Shake: {name}</source>
        <translation>Даст только шок: {name}</translation>
    </message>
    <message>
        <source>It does not say how many, so he has one.</source>
        <translation>Количество не указано, поэтому выдана одна штука.</translation>
    </message>
    <message>
        <source>It ends on {date}.</source>
        <translation>Конец пути: {date}</translation>
    </message>
    <message>
        <source>It holds only how things stand now: some of this fight has no step, or a roll is still awaited.</source>
        <translation>В файле только нынешнее положение: для части боя нет шагов или ещё ждут броска.</translation>
    </message>
    <message>
        <source>It is not clear how many actions are meant: “{words}”.</source>
        <translation>Непонятно, сколько действий заявлено: «{words}».</translation>
    </message>
    <message>
        <source>It is not clear what is in hand for “{words}”.</source>
        <translation>Непонятно, что при этом в руках: «{words}».</translation>
    </message>
    <message>
        <source>It is not clear what the Benny is for: “{words}”.</source>
        <translation>Непонятно, на что тратится фишка: «{words}».</translation>
    </message>
    <message>
        <source>It is not clear what the cell “{words}” is for.</source>
        <translation>Непонятно, к чему относится клетка «{words}».</translation>
    </message>
    <message>
        <source>It is not clear which die each ace belongs to: {words}</source>
        <translation>Непонятно, к какому кубику относится каждый доброс: {words}</translation>
    </message>
    <message>
        <source>It is not clear which roll these dice are for: {words}</source>
        <translation>Непонятно, к какому броску относятся эти кубики: {words}</translation>
    </message>
    <message>
        <source>It is taken for armour by its bonus.</source>
        <translation>Судя по прибавке, это доспех.</translation>
    </message>
    <message>
        <source>It names no kind of harm that is known. Write it as “Immunity (fire)”.</source>
        <translation>Не найден известный вид урона. Запишите так: «Иммунитет (огонь)».</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Нужно имя или название.</translation>
    </message>
    <message>
        <source>It opens as a new file beside the campaign, which is left as it is.</source>
        <translation>Она откроется новым файлом рядом с кампанией, а та останется как есть.</translation>
    </message>
    <message>
        <source>It speaks of a Wild Card, but he is taken for an Extra.</source>
        <translation>Здесь упомянута Дикая карта, но он принят за Экстру.</translation>
    </message>
    <message>
        <source>It sticks when the damage is the Strength die&apos;s size + 1</source>
        <translation>Застревает, если урон равен размеру кубика Силы + 1</translation>
    </message>
    <message>
        <source>It sticks when the weapon&apos;s die shows 1</source>
        <translation>Застревает при единице на кубике оружия</translation>
    </message>
    <message>
        <source>It was made by an older Skjaldborg. This is done once, and a long campaign may take a few minutes.</source>
        <translation>Она создана в прежней версии Skjaldborg. Это делается один раз; на долгую кампанию может уйти несколько минут.</translation>
    </message>
    <message>
        <source>It was {chance}.</source>
        <translation>Было {chance}.</translation>
    </message>
    <message>
        <source>It will do nothing: {name}</source>
        <translation>Не подействует: {name}</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>Its Armor is not printed. Add it, as in “(+2)”.</source>
        <translation>Броня не указана. Допишите её, например «(+2)».</translation>
    </message>
    <message>
        <source>Its numbers are those of: {name}.</source>
        <translation>Числа взяты из каталога: {name}.</translation>
    </message>
    <message>
        <source>Its numbers differ from those of {name}, which plays as in the catalogue.</source>
        <translation>Числа не те, что у «{name}». Действуют числа каталога.</translation>
    </message>
    <message>
        <source>Its picture cannot be read.</source>
        <translation>Картинка карты не читается.</translation>
    </message>
    <message>
        <source>Its steps are as they were played, but replayed by today&apos;s rules they end differently.</source>
        <translation>Шаги записаны так, как были сыграны, но по нынешним правилам они приводят к другому исходу.</translation>
    </message>
    <message>
        <source>January</source>
        <translation>января</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>джокер</translation>
    </message>
    <message>
        <source>Journal of divinations</source>
        <translation>Журнал гаданий</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Путешествие</translation>
    </message>
    <message>
        <source>July</source>
        <translation>июля</translation>
    </message>
    <message>
        <source>June</source>
        <translation>июня</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Keep him</source>
        <translation>Сохранить его</translation>
    </message>
    <message>
        <source>Keep them, as loans outside the party</source>
        <translation>Оставить как долги вне партии</translation>
    </message>
    <message>
        <source>Keep these foes on the board</source>
        <translation>Оставить этих противников на поле</translation>
    </message>
    <message>
        <source>Keep {total}</source>
        <translation>Оставить {total}</translation>
    </message>
    <message>
        <source>Keeps his distance</source>
        <translation>Держит дистанцию</translation>
    </message>
    <message>
        <source>Kept: {what}</source>
        <translation>Оставлено: {what}</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Kinds of harm</source>
        <translation>Виды вреда</translation>
    </message>
    <message>
        <source>Knocked out</source>
        <translation>Без сознания</translation>
    </message>
    <message>
        <source>Knowledge needed</source>
        <translation>Нужное Знание</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Большой</translation>
    </message>
    <message>
        <source>Last done: {what}</source>
        <translation>Последнее действие: {what}</translation>
    </message>
    <message>
        <source>Last rolls</source>
        <translation>Последние броски</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Lay a template</source>
        <translation>Положить шаблон</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Лидерская</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Ведёт</translation>
    </message>
    <message>
        <source>Least Strength</source>
        <translation>Минимальная Сила</translation>
    </message>
    <message>
        <source>Leave it where it is</source>
        <translation>Оставить на месте</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Доходы и расходы</translation>
    </message>
    <message>
        <source>Ledger: {name}</source>
        <translation>Доходы и расходы: {name}</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Остаток</translation>
    </message>
    <message>
        <source>Left unspent: {points}.</source>
        <translation>Не потрачено: {points}.</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>Lender</source>
        <translation>Заимодавец</translation>
    </message>
    <message>
        <source>Lender</source>
        <comment>to choose</comment>
        <translation>У кого занять</translation>
    </message>
    <message>
        <source>Lent: {other}</source>
        <translation>Дано в долг: {other}</translation>
    </message>
    <message>
        <source>Let it pass</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Lethal, within minutes</source>
        <translation>Убивает за минуты</translation>
    </message>
    <message>
        <source>Lethal, within rounds</source>
        <translation>Убивает за раунды</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Освещение</translation>
    </message>
    <message>
        <source>Light cover</source>
        <translation>Лёгкое укрытие</translation>
    </message>
    <message>
        <source>Light: the cells that it reaches</source>
        <translation>Свет: на сколько клеток</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Нагрузка</translation>
    </message>
    <message>
        <source>Load limit, per cent</source>
        <translation>Предел нагрузки, проценты</translation>
    </message>
    <message>
        <source>Load, on a limit of {limit}: {penalty}</source>
        <translation>Нагрузка при пределе {limit}: {penalty}</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Look through the players&apos; eyes</source>
        <translation>Смотреть глазами игроков</translation>
    </message>
    <message>
        <source>Lying here: {things}</source>
        <translation>Здесь лежит: {things}</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Мистическая</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Крупный</translation>
    </message>
    <message>
        <source>Make a board, place heroes and foes, and roll initiative.</source>
        <translation>Создайте поле, расставьте героев и противников и бросайте инициативу.</translation>
    </message>
    <message>
        <source>Make a hero first. Each starts with 700.</source>
        <translation>Сначала создайте героя. Каждому даётся 700.</translation>
    </message>
    <message>
        <source>Make my hero</source>
        <translation>Создать героя</translation>
    </message>
    <message>
        <source>Make one on the sheet, then outfit him in the shop.</source>
        <translation>Заполните лист, а потом снарядите героя в лавке.</translation>
    </message>
    <message>
        <source>Make them on the Party screen, and they are listed here.</source>
        <translation>Создайте их на экране «Партия», и они появятся здесь.</translation>
    </message>
    <message numerus="yes">
        <source>Making camp for %n day(s)</source>
        <translation>
            <numerusform>Стоянка на %n день</numerusform>
            <numerusform>Стоянка на %n дня</numerusform>
            <numerusform>Стоянка на %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Manoeuvres</source>
        <translation>Приёмы</translation>
    </message>
    <message>
        <source>March</source>
        <translation>марта</translation>
    </message>
    <message>
        <source>Margin to agree</source>
        <translation>Уступит при перевесе</translation>
    </message>
    <message>
        <source>Mark as fire, silver, magic</source>
        <translation>Отметить: огонь, серебро, магия</translation>
    </message>
    <message>
        <source>Matter</source>
        <translation>Предмет спора</translation>
    </message>
    <message>
        <source>May</source>
        <translation>мая</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>Может быть</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Medium cover</source>
        <translation>Среднее укрытие</translation>
    </message>
    <message>
        <source>Meet: against 5+4, 5–8 is the shield and 9 the body</source>
        <translation>Хватает равенства: при 5+4 в щит 5–8, в тело 9</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Ближний бой</translation>
    </message>
    <message>
        <source>Melee damage</source>
        <translation>Урон в ближнем бою</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Незначительный</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минут</translation>
    </message>
    <message>
        <source>Minutes to lose a level</source>
        <translation>Минут, чтобы снять уровень</translation>
    </message>
    <message>
        <source>Mixed as now: {names}</source>
        <translation>В нынешней пропорции: {names}</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Модификатор</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Модификаторы</translation>
    </message>
    <message>
        <source>Modifiers of the next roll</source>
        <translation>Модификаторы следующего броска</translation>
    </message>
    <message>
        <source>Money gained in play</source>
        <translation>Добыто в игре</translation>
    </message>
    <message>
        <source>Money gained or spent: {amount}</source>
        <translation>Получено или потрачено: {amount}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>More may follow. Make several: they are taken in order.</source>
        <translation>Бросков может понадобиться несколько. Сделайте с запасом: они пойдут по порядку.</translation>
    </message>
    <message>
        <source>Most of these were set down from memory. Check them against your rulebook.</source>
        <translation>Почти все эти числа записаны по памяти. Сверьте их со своей книгой правил.</translation>
    </message>
    <message>
        <source>Move a figure freely</source>
        <translation>Переставить фигуру без правил</translation>
    </message>
    <message>
        <source>My campaign</source>
        <translation>Моя кампания</translation>
    </message>
    <message>
        <source>My hero</source>
        <translation>Мой герой</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>person</comment>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Name and size</source>
        <translation>Название и размер</translation>
    </message>
    <message>
        <source>Name him and keep him</source>
        <translation>Дать имя и сохранить</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>Дать имя</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Именной</translation>
    </message>
    <message>
        <source>Natural armour {value}</source>
        <translation>Природная броня {value}</translation>
    </message>
    <message>
        <source>Natural healing</source>
        <translation>Выздоровление</translation>
    </message>
    <message>
        <source>Near-total cover</source>
        <translation>Почти полное укрытие</translation>
    </message>
    <message>
        <source>Neither side&apos;s</source>
        <translation>Ни у кого</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Нейтральное</translation>
    </message>
    <message>
        <source>Never offer a Benny reroll</source>
        <translation>Не предлагать переброс за фишку</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Новая кампания</translation>
    </message>
    <message>
        <source>New character: {who}</source>
        <translation>Новый персонаж: {who}</translation>
    </message>
    <message>
        <source>New encounter</source>
        <translation>Новый бой</translation>
    </message>
    <message>
        <source>New encounter: {name}</source>
        <translation>Новый бой: {name}</translation>
    </message>
    <message>
        <source>New entry</source>
        <translation>Новая запись</translation>
    </message>
    <message>
        <source>New foe</source>
        <translation>Новый противник</translation>
    </message>
    <message>
        <source>New hero</source>
        <translation>Новый герой</translation>
    </message>
    <message>
        <source>New rolls: keep the app&apos;s faces, or type others</source>
        <translation>Новые броски: оставьте, что выпало, или впишите своё</translation>
    </message>
    <message>
        <source>Next advance at {xp} XP</source>
        <translation>Повышение при опыте {xp}</translation>
    </message>
    <message>
        <source>Nicks, parted by commas</source>
        <translation>Ники через запятую</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>No Bennies are spent</source>
        <translation>Фишек никто не тратит</translation>
    </message>
    <message>
        <source>No Hindrance point has gone on funds.</source>
        <translation>Пункты подвохов на деньги не тратились.</translation>
    </message>
    <message>
        <source>No Wild Attack</source>
        <translation>Без яростной атаки</translation>
    </message>
    <message>
        <source>No Wild Attacks</source>
        <translation>Без яростных атак</translation>
    </message>
    <message>
        <source>No attack with the other hand</source>
        <translation>Без атаки второй рукой</translation>
    </message>
    <message>
        <source>No attribute with a die was found here.</source>
        <translation>Здесь не найдена характеристика с кубиком.</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>Резервная копия не сделана.</translation>
    </message>
    <message>
        <source>No blow goes round a corner.</source>
        <translation>Из-за угла не ударить.</translation>
    </message>
    <message>
        <source>No cell or direction is given for “{words}”.</source>
        <translation>Не указана клетка или направление: «{words}».</translation>
    </message>
    <message>
        <source>No companion has that much to lend.</source>
        <translation>Столько нет ни у кого из спутников.</translation>
    </message>
    <message>
        <source>No damage dice were found, so it is left to the GM.</source>
        <translation>Кубики урона не найдены, поэтому решает ведущий.</translation>
    </message>
    <message>
        <source>No dice can fall like this: {words}</source>
        <translation>Так кубики выпасть не могут: {words}</translation>
    </message>
    <message>
        <source>No die from d4 to d12 is printed, so it is taken as d4.</source>
        <translation>Кубик от d4 до d12 не указан, поэтому взят d4.</translation>
    </message>
    <message>
        <source>No draft is ready to be played.</source>
        <translation>Ни один черновик ещё не готов.</translation>
    </message>
    <message>
        <source>No encounters yet</source>
        <translation>Боёв пока нет</translation>
    </message>
    <message>
        <source>No entry has this name yet.</source>
        <translation>В записях это имя пока не встречается.</translation>
    </message>
    <message>
        <source>No entry has those words.</source>
        <translation>Записей с такими словами нет.</translation>
    </message>
    <message>
        <source>No fights are being played now.</source>
        <translation>Прогоны сейчас не идут.</translation>
    </message>
    <message>
        <source>No fire at night</source>
        <translation>Ночью негде согреться</translation>
    </message>
    <message>
        <source>No foe is within reach.</source>
        <translation>Ни до кого из врагов не достать.</translation>
    </message>
    <message>
        <source>No frost</source>
        <translation>Без мороза</translation>
    </message>
    <message>
        <source>No heroes yet</source>
        <translation>Героев пока нет</translation>
    </message>
    <message>
        <source>No longer fits, and is left out</source>
        <translation>Больше не подходит и выпадает</translation>
    </message>
    <message>
        <source>No name is printed.</source>
        <translation>Имя не указано.</translation>
    </message>
    <message>
        <source>No new order is in this text.</source>
        <translation>Новых приказов в этом тексте нет.</translation>
    </message>
    <message>
        <source>No number of them comes near it</source>
        <translation>С этими противниками не получается</translation>
    </message>
    <message>
        <source>No number was found here.</source>
        <translation>Здесь не найдено число.</translation>
    </message>
    <message>
        <source>No post or order is in this text. Copy the page with its posts&apos; headers.</source>
        <translation>В этом тексте нет ни постов, ни приказов. Скопируйте страницу вместе с заголовками постов.</translation>
    </message>
    <message>
        <source>No post or roll is in this text. Copy the page with its posts&apos; headers.</source>
        <translation>В этом тексте нет ни постов, ни бросков. Скопируйте страницу вместе с заголовками постов.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save a PDF, and print that elsewhere.</source>
        <translation>На этом компьютере нет принтера. Сохраните PDF и распечатайте его в другом месте.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Замечаний нет</translation>
    </message>
    <message>
        <source>No roll is awaited. Call for the check first, then paste the posts.</source>
        <translation>Бросков никто не ждёт. Сначала назначьте проверку, потом вставьте посты.</translation>
    </message>
    <message>
        <source>No run has ended yet.</source>
        <translation>Ни один прогон ещё не закончен.</translation>
    </message>
    <message>
        <source>No skill with a die was found here.</source>
        <translation>Здесь не найден навык с кубиком.</translation>
    </message>
    <message>
        <source>No sleep</source>
        <translation>Без сна</translation>
    </message>
    <message>
        <source>No stat block has been read yet.</source>
        <translation>Блок характеристик ещё не прочитан.</translation>
    </message>
    <message>
        <source>No target is named for “{words}”.</source>
        <translation>Не названа цель: «{words}».</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никто</translation>
    </message>
    <message>
        <source>Nobody borrows from himself.</source>
        <translation>У себя в долг не берут.</translation>
    </message>
    <message>
        <source>Nobody can stand on {cell}.</source>
        <translation>На {cell} встать нельзя.</translation>
    </message>
    <message>
        <source>Nobody is chosen.</source>
        <translation>Никто не выбран.</translation>
    </message>
    <message>
        <source>Nobody is due a roll for his life.</source>
        <translation>Проверять, жив ли, сейчас некому.</translation>
    </message>
    <message>
        <source>Nobody is met yet</source>
        <translation>Пока никого не встретили</translation>
    </message>
    <message>
        <source>Nobody is under it</source>
        <translation>Под шаблоном никого</translation>
    </message>
    <message>
        <source>Nobody tends the wounded</source>
        <translation>Раненые без ухода</translation>
    </message>
    <message>
        <source>Nobody to buy</source>
        <translation>Покупать некому</translation>
    </message>
    <message>
        <source>North side</source>
        <translation>Северная сторона</translation>
    </message>
    <message>
        <source>Not all that it needs is printed, and the rest is as usual.</source>
        <translation>Указано не всё, остальное взято как обычно.</translation>
    </message>
    <message>
        <source>Not needed: {rolls}</source>
        <translation>Не понадобились: {rolls}</translation>
    </message>
    <message>
        <source>Not noted</source>
        <translation>Не отмечена</translation>
    </message>
    <message>
        <source>Not of the age</source>
        <translation>Не та эпоха</translation>
    </message>
    <message>
        <source>Not ticked: {what}</source>
        <translation>Не отмечено: {what}</translation>
    </message>
    <message>
        <source>Not to kill</source>
        <translation>Не насмерть</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Пока нельзя</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Nothing but the purse and the load.</source>
        <translation>Только кошель и нагрузка.</translation>
    </message>
    <message>
        <source>Nothing calls for a roll against Fatigue.</source>
        <translation>Проверок на усталость не будет.</translation>
    </message>
    <message>
        <source>Nothing has been rolled yet.</source>
        <translation>Бросков ещё не было.</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>Ничего не нашлось.</translation>
    </message>
    <message>
        <source>Nothing in the order calls for these dice: {words}</source>
        <translation>Эти броски не относятся ни к одному действию: {words}</translation>
    </message>
    <message>
        <source>Nothing of its own</source>
        <translation>Своих изменений нет</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <translation>Повторять нечего.</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>Nothing was found. Try another word, or the other language.</source>
        <translation>Ничего не нашлось. Попробуйте другое слово или другой язык.</translation>
    </message>
    <message>
        <source>Nothing yet. Things come here from a sharing, or from a hero&apos;s pack in the Shop.</source>
        <translation>Пока пусто. Вещи попадают сюда при дележе или из мешка героя в Лавке.</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Ничего.</translation>
    </message>
    <message>
        <source>Nothing: the sheets are alike.</source>
        <translation>Ничего: листы совпадают.</translation>
    </message>
    <message>
        <source>Notice for all</source>
        <translation>Внимание для всех</translation>
    </message>
    <message>
        <source>November</source>
        <translation>ноября</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Now in sight: {names}</source>
        <translation>Теперь на виду: {names}</translation>
    </message>
    <message>
        <source>Now: {now}</source>
        <translation>Стало: {now}</translation>
    </message>
    <message>
        <source>October</source>
        <translation>октября</translation>
    </message>
    <message>
        <source>Of the misses, {chance} hit somebody by chance.</source>
        <translation>Случайное попадание в кого-нибудь при промахе: {chance}.</translation>
    </message>
    <message>
        <source>Of the two dice the first is taken.</source>
        <translation>Из двух кубиков взят первый.</translation>
    </message>
    <message>
        <source>Off-hand penalty eased</source>
        <translation>Меньше штраф за неосновную руку</translation>
    </message>
    <message>
        <source>Offer a Benny reroll after a failure</source>
        <translation>Предлагать переброс за фишку после провала</translation>
    </message>
    <message>
        <source>Offer a Benny reroll after every roll</source>
        <translation>Предлагать переброс после каждого броска</translation>
    </message>
    <message>
        <source>On Hold: may act in the other side&apos;s phase.</source>
        <translation>Наготове: может действовать в фазе другой стороны.</translation>
    </message>
    <message>
        <source>On a Club</source>
        <translation>При трефах</translation>
    </message>
    <message>
        <source>On less than half rations</source>
        <translation>Если еды меньше полпайка</translation>
    </message>
    <message>
        <source>On the party&apos;s side</source>
        <translation>На стороне партии</translation>
    </message>
    <message>
        <source>On the shield {shield}, Shaken or worse {harm}</source>
        <translation>В щит {shield}, шок или хуже {harm}</translation>
    </message>
    <message>
        <source>On whom</source>
        <translation>На кого</translation>
    </message>
    <message>
        <source>Once for each figure in a turn</source>
        <translation>Раз за ход от каждой фигуры</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Убрать одного</translation>
    </message>
    <message>
        <source>One foe more</source>
        <translation>Ещё противник</translation>
    </message>
    <message>
        <source>One or several, in English or Russian</source>
        <translation>Один или несколько, по-русски или по-английски</translation>
    </message>
    <message>
        <source>One skill</source>
        <translation>Один навык</translation>
    </message>
    <message>
        <source>Only a Benny buys another roll, and the post spends none: {words}</source>
        <translation>Перебросить можно только за фишку, а в посте о ней ни слова: {words}</translation>
    </message>
    <message>
        <source>Only a touch +2</source>
        <translation>Только коснуться +2</translation>
    </message>
    <message>
        <source>Only a trait has a die.</source>
        <translation>Кубик бывает только у параметра.</translation>
    </message>
    <message>
        <source>Only heroes keep a purse.</source>
        <translation>Кошель есть только у героев.</translation>
    </message>
    <message>
        <source>Only one attribute can be raised in each rank.</source>
        <translation>За ранг можно повысить только одну характеристику.</translation>
    </message>
    <message>
        <source>Only one makes this roll. The others may help.</source>
        <translation>Этот бросок делает кто-то один. Остальные могут помогать.</translation>
    </message>
    <message>
        <source>Only text</source>
        <translation>Только текст</translation>
    </message>
    <message>
        <source>Only text, in the notes</source>
        <translation>Только текст, в заметках</translation>
    </message>
    <message>
        <source>Only text, in the notes:</source>
        <translation>Только текст, в заметках:</translation>
    </message>
    <message>
        <source>Only text: {words}</source>
        <translation>Только текст: {words}</translation>
    </message>
    <message>
        <source>Only the players&apos; next post can be edited.</source>
        <translation>Править можно только очередной пост для игроков.</translation>
    </message>
    <message>
        <source>Only {amount} is owed.</source>
        <translation>Долг — всего {amount}.</translation>
    </message>
    <message>
        <source>Onto the ground</source>
        <translation>На землю</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Открыть кампанию</translation>
    </message>
    <message>
        <source>Open a campaign first.</source>
        <translation>Сначала откройте кампанию.</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>Всё равно открыть</translation>
    </message>
    <message>
        <source>Open doors</source>
        <translation>Открытые двери</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Открыть её</translation>
    </message>
    <message>
        <source>Open my hero</source>
        <translation>Открыть героя</translation>
    </message>
    <message>
        <source>Open my hero again</source>
        <translation>Открыть героя заново</translation>
    </message>
    <message>
        <source>Open the door to {cell}</source>
        <translation>Открыть дверь на {cell}</translation>
    </message>
    <message>
        <source>Open the fight</source>
        <translation>Открыть бой</translation>
    </message>
    <message>
        <source>Open the pack</source>
        <translation>Открыть мешок</translation>
    </message>
    <message>
        <source>Open the sample campaign</source>
        <translation>Открыть пример кампании</translation>
    </message>
    <message>
        <source>Open the sheet</source>
        <translation>Открыть лист</translation>
    </message>
    <message>
        <source>Openings that are not shut</source>
        <translation>Незакрытые проёмы</translation>
    </message>
    <message>
        <source>Openings that are not shut, taken for windows: {value}.</source>
        <translation>Незакрытых проёмов, принятых за окна: {value}.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>Встречная</translation>
    </message>
    <message>
        <source>Other names, with commas between</source>
        <translation>Другие имена, через запятую</translation>
    </message>
    <message>
        <source>Out of range: the distance is {distance}, and the most is {most}.</source>
        <translation>Слишком далеко: дистанция {distance}, а предел {most}.</translation>
    </message>
    <message>
        <source>Out of reach: the distance is {distance}, and the most is {most}.</source>
        <translation>Не дотянуться: расстояние {distance}, а предел {most}.</translation>
    </message>
    <message>
        <source>Out of the fight</source>
        <translation>Вне боя</translation>
    </message>
    <message>
        <source>Out of turn, a Benny is spent only as declared beforehand.</source>
        <translation>В чужой ход фишка тратится только по заявке.</translation>
    </message>
    <message>
        <source>Out, but alive</source>
        <translation>Вне боя, но жив</translation>
    </message>
    <message>
        <source>Overloaded: {load} kg on a limit of {limit}.</source>
        <translation>Перегрузка: {load} кг при пределе {limit}.</translation>
    </message>
    <message>
        <source>Own item</source>
        <translation>Свой предмет</translation>
    </message>
    <message>
        <source>PP</source>
        <translation>ПС</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Pace is not printed, and is worked out.</source>
        <translation>Шаг не указан и вычислен по правилам.</translation>
    </message>
    <message>
        <source>Pace {value}</source>
        <translation>Шаг {value}</translation>
    </message>
    <message>
        <source>Paid back</source>
        <translation>Возвращено</translation>
    </message>
    <message>
        <source>Paid back: {other}</source>
        <translation>Отдан долг: {other}</translation>
    </message>
    <message>
        <source>Paint difficult ground</source>
        <translation>Рисовать трудную местность</translation>
    </message>
    <message>
        <source>Paint obstacles</source>
        <translation>Рисовать препятствия</translation>
    </message>
    <message>
        <source>Paint walls</source>
        <translation>Рисовать стены</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Paralysing</source>
        <translation>Парализует</translation>
    </message>
    <message>
        <source>Parley</source>
        <translation>Переговоры</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Parry is not printed, and is worked out.</source>
        <translation>Блок не указан и вычислен по правилам.</translation>
    </message>
    <message>
        <source>Parry is printed as {printed}, and his entries give {explained}. The printed one stands.</source>
        <translation>В тексте Блок {printed}, а по листу выходит {explained}. Оставлено как в тексте.</translation>
    </message>
    <message>
        <source>Parry is twice the table bonus, and Durability is the bonus times the weight.</source>
        <translation>Блок равен удвоенному табличному бонусу, а Прочность — бонусу, умноженному на вес.</translation>
    </message>
    <message>
        <source>Parry {bonus}</source>
        <translation>Блок {bonus}</translation>
    </message>
    <message>
        <source>Parry {value}</source>
        <translation>Блок {value}</translation>
    </message>
    <message>
        <source>Part of the body, like claws</source>
        <translation>Часть тела, как когти</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Партия</translation>
    </message>
    <message>
        <source>Pass this file to the GM. Your notes are in it.</source>
        <translation>Передайте этот файл ведущему. Ваши заметки тоже в нём.</translation>
    </message>
    <message>
        <source>Pass this file to the player. Your notes are not in it.</source>
        <translation>Передайте этот файл игроку. Ваших заметок в нём нет.</translation>
    </message>
    <message>
        <source>Paste a stat block</source>
        <translation>Вставить блок характеристик</translation>
    </message>
    <message>
        <source>Paste posts</source>
        <translation>Вставить посты</translation>
    </message>
    <message>
        <source>Paste runes here</source>
        <translation>Вставьте сюда руны</translation>
    </message>
    <message>
        <source>Paste the post, or type the order with its dice</source>
        <translation>Вставьте пост или наберите приказ с кубиками</translation>
    </message>
    <message>
        <source>Pasted posts under these names are read as this hero&apos;s.</source>
        <translation>Вставленные посты под этими именами читаются как посты этого героя.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Pay back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Pay the debt: {amount} ({lender})</source>
        <translation>Вернуть долг: {amount} ({lender})</translation>
    </message>
    <message>
        <source>Pays off a debt of {amount} ({lender}).</source>
        <translation>Возвращает весь долг: {amount} ({lender}).</translation>
    </message>
    <message>
        <source>Pays {amount} of a debt ({lender}), and still owes {left}.</source>
        <translation>Отдаёт {amount} в счёт долга ({lender}), остаётся вернуть {left}.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>People and places</source>
        <translation>Люди и места</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>geographic</comment>
        <translation>Место</translation>
    </message>
    <message>
        <source>Place figures</source>
        <translation>Поставить фигуры</translation>
    </message>
    <message>
        <source>Place fires</source>
        <translation>Расставить костры</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Простой текст</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Play it as read</source>
        <translation>Сыграть как прочитано</translation>
    </message>
    <message>
        <source>Play reference</source>
        <translation>Справочник</translation>
    </message>
    <message>
        <source>Play the foes</source>
        <translation>Ход противников</translation>
    </message>
    <message>
        <source>Play what can be done</source>
        <translation>Сыграть, что возможно</translation>
    </message>
    <message>
        <source>Played by the rules</source>
        <translation>Действует по правилам</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Players&apos; eyes</source>
        <translation>Глазами игроков</translation>
    </message>
    <message>
        <source>Players&apos; window</source>
        <translation>Окно игроков</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Пункты</translation>
    </message>
    <message>
        <source>Points for Smarts skills</source>
        <translation>Пункты на навыки Ума</translation>
    </message>
    <message>
        <source>Poison, a blessing, smoke…</source>
        <translation>Яд, благословение, дым…</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Пост</translation>
    </message>
    <message>
        <source>Post the last sharing</source>
        <translation>Пост о дележе</translation>
    </message>
    <message>
        <source>Post to the forum</source>
        <translation>Пост для форума</translation>
    </message>
    <message>
        <source>Post {number} is copied</source>
        <translation>Пост {number} скопирован</translation>
    </message>
    <message>
        <source>Post {number} is not played. {why}</source>
        <translation>Пост {number} не сыгран. {why}</translation>
    </message>
    <message>
        <source>Post: {words}</source>
        <translation>Пост: {words}</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Мистическая сила</translation>
    </message>
    <message>
        <source>Power Points</source>
        <translation>Пункты силы</translation>
    </message>
    <message>
        <source>Power Points an hour</source>
        <translation>Пунктов силы в час</translation>
    </message>
    <message>
        <source>Power Points are not printed. He has {value}.</source>
        <translation>Пункты силы не указаны. Сейчас их {value}.</translation>
    </message>
    <message>
        <source>Power Points saved by a raise</source>
        <translation>Пункты силы, сбережённые подъёмом</translation>
    </message>
    <message>
        <source>Power Points {left} / {most}</source>
        <translation>Пункты силы {left} / {most}</translation>
    </message>
    <message>
        <source>Power Points {value}</source>
        <translation>Пункты силы {value}</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Силы</translation>
    </message>
    <message>
        <source>Powers known</source>
        <translation>Число сил</translation>
    </message>
    <message>
        <source>Powers run out, Power Points come back, and each kind of Fatigue lifts at its own rate.</source>
        <translation>Действие сил заканчивается, пункты силы возвращаются, а усталость каждого вида проходит в свой срок.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Price for all</source>
        <translation>Цена за всё</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>title</comment>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Print every hero</source>
        <translation>Напечатать всех героев</translation>
    </message>
    <message>
        <source>Print on one page</source>
        <translation>Печать на одной странице</translation>
    </message>
    <message>
        <source>Print sheet</source>
        <translation>Печать листа</translation>
    </message>
    <message>
        <source>Print the IOUs</source>
        <translation>Печать расписок</translation>
    </message>
    <message>
        <source>Print the foes&apos; cards</source>
        <translation>Печать карточек противников</translation>
    </message>
    <message>
        <source>Problems that the GM allows</source>
        <translation>Замечания, снятые ведущим</translation>
    </message>
    <message>
        <source>Professional</source>
        <translation>Профессиональная</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Лежит</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Кошель</translation>
    </message>
    <message>
        <source>Put a late turn before it</source>
        <translation>Вставить перед ней опоздавший ход</translation>
    </message>
    <message>
        <source>Put away: {title}</source>
        <translation>Убрано: {title}</translation>
    </message>
    <message>
        <source>Put back the app&apos;s numbers</source>
        <translation>Вернуть исходные числа</translation>
    </message>
    <message>
        <source>Put him on his feet</source>
        <translation>Поставить на ноги</translation>
    </message>
    <message>
        <source>Put in</source>
        <translation>Положить</translation>
    </message>
    <message>
        <source>Put in: {other}</source>
        <translation>Взнос: {other}</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Put it in the file&apos;s place</source>
        <translation>Записать на место файла</translation>
    </message>
    <message>
        <source>Put somebody on the board first.</source>
        <translation>Сначала поставьте кого-нибудь на поле.</translation>
    </message>
    <message>
        <source>Put the handout away</source>
        <translation>Убрать показанное</translation>
    </message>
    <message>
        <source>Putting to sleep</source>
        <translation>Усыпляет</translation>
    </message>
    <message>
        <source>Q and E turn the cone</source>
        <translation>Q и E поворачивают конус</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Raises count as successes. A card is dealt for each action, and a failure on a Club ruins the task.</source>
        <translation>Подъёмы считаются успехами. На каждое действие сдаётся карта, и провал при трефах губит всё дело.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Дистанция</translation>
    </message>
    <message>
        <source>Range, if any</source>
        <translation>Дистанция, если есть</translation>
    </message>
    <message>
        <source>Range: 1 halves the penalty, 2 doubles the ranges</source>
        <translation>Дистанция: 1 — штраф вдвое меньше, 2 — и вдвое дальше</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Дальний бой</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ранг</translation>
    </message>
    <message>
        <source>Rapid attack: three dice at −4</source>
        <translation>Быстрая атака: три кубика с −4</translation>
    </message>
    <message>
        <source>Rations of food</source>
        <translation>Пайков еды</translation>
    </message>
    <message>
        <source>Rations of food: {needed} needed, {had} aboard.</source>
        <translation>Пайков еды: нужно {needed}, на корабле {had}.</translation>
    </message>
    <message>
        <source>Rations of water</source>
        <translation>Пайков воды</translation>
    </message>
    <message>
        <source>Rations of water: {needed} needed, {had} aboard.</source>
        <translation>Пайков воды: нужно {needed}, на корабле {had}.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Досягаемость</translation>
    </message>
    <message>
        <source>Reach on the board</source>
        <translation>Дистанция на поле</translation>
    </message>
    <message>
        <source>Reach {value}</source>
        <translation>досягаемость {value}</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Прочесть как</translation>
    </message>
    <message>
        <source>Read before: {number}.</source>
        <translation>Уже прочитано: {number}.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Повод</translation>
    </message>
    <message>
        <source>Recovery rolls for all ({count})</source>
        <translation>Начать ход всем, кто в шоке ({count})</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Redo: {what}</source>
        <translation>Повторить: {what}</translation>
    </message>
    <message>
        <source>Refused ({code}): {reason}</source>
        <translation>Отказ ({code}): {reason}</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Убрать картинку</translation>
    </message>
    <message>
        <source>Remove the portrait</source>
        <translation>Убрать портрет</translation>
    </message>
    <message>
        <source>Remove this entry</source>
        <translation>Убрать эту запись</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Починить</translation>
    </message>
    <message>
        <source>Repair or damage</source>
        <translation>Починить или повредить</translation>
    </message>
    <message>
        <source>Repair: {item}</source>
        <translation>Починка: {item}</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Требования</translation>
    </message>
    <message>
        <source>Reroll a failed resisting roll</source>
        <translation>Перебросить проваленное сопротивление</translation>
    </message>
    <message>
        <source>Reroll a missed free attack</source>
        <translation>Перебросить промах свободной атаки</translation>
    </message>
    <message>
        <source>Reroll for a Benny</source>
        <translation>Перебросить за фишку</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Resisted with {trait} {dice}</source>
        <translation>Против: {trait} {dice}</translation>
    </message>
    <message>
        <source>Resisting a test of will</source>
        <translation>Защита в поединке воли</translation>
    </message>
    <message>
        <source>Resisting fear</source>
        <translation>Защита от страха</translation>
    </message>
    <message>
        <source>Resisting powers, and Armor against them</source>
        <translation>Защита и Броня против сил</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Восстановить из резервной копии</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Return for {price}</source>
        <translation>Вернуть в лавку за {price}</translation>
    </message>
    <message>
        <source>Returned: {item}</source>
        <translation>Возврат: {item}</translation>
    </message>
    <message>
        <source>Retype a roll and press Enter, change the action, remove the entry, or put a late turn before it. What it affects is played again with its own dice.</source>
        <translation>Введите бросок заново и нажмите Enter, измените действие, удалите запись или вставьте перед ней опоздавший ход. Всё, чего это коснётся, будет переиграно с прежними кубиками.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Reveal him and play him</source>
        <translation>Раскрыть и сыграть</translation>
    </message>
    <message>
        <source>Reveal or cover by hand</source>
        <translation>Открыть или скрыть вручную</translation>
    </message>
    <message>
        <source>Reword the app&apos;s lines</source>
        <translation>Пересказать своими словами</translation>
    </message>
    <message>
        <source>Rigid, like plate</source>
        <translation>Жёсткий, как латы</translation>
    </message>
    <message>
        <source>Risk of falling</source>
        <translation>Риск выбыть</translation>
    </message>
    <message>
        <source>Risk of losing the shield</source>
        <translation>Риск потерять щит</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>noun</comment>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Бросить ещё раз</translation>
    </message>
    <message>
        <source>Roll for a Benny</source>
        <translation>Бросить за фишку</translation>
    </message>
    <message>
        <source>Roll for all</source>
        <translation>Бросить за всех</translation>
    </message>
    <message>
        <source>Roll for his life</source>
        <translation>Проверить, жив ли</translation>
    </message>
    <message>
        <source>Roll for the fallen</source>
        <translation>Проверить, кто из павших жив</translation>
    </message>
    <message>
        <source>Roll initiative</source>
        <translation>Бросить инициативу</translation>
    </message>
    <message>
        <source>Roll {text}</source>
        <translation>Бросок: {text}</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Броски</translation>
    </message>
    <message>
        <source>Rolls from the posts</source>
        <translation>Броски из постов</translation>
    </message>
    <message>
        <source>Rolls made with a Benny</source>
        <translation>Броски за фишку</translation>
    </message>
    <message>
        <source>Rough going</source>
        <translation>Трудная дорога</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Раунд {number}</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Раунд {round}</translation>
    </message>
    <message>
        <source>Round {round}, the foes</source>
        <translation>Раунд {round}, противники</translation>
    </message>
    <message>
        <source>Round {round}, the party</source>
        <translation>Раунд {round}, партия</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раундов</translation>
    </message>
    <message>
        <source>Rounds of opposed Persuasion: a win scores one, and each raise one more. Where a Knowledge is needed, each side rolls the lower of the two.</source>
        <translation>Несколько раундов встречного Убеждения: победа даёт очко, каждый подъём — ещё одно. Если нужно Знание, каждая сторона бросает меньший из двух навыков.</translation>
    </message>
    <message>
        <source>Rounds, on average: {rounds}</source>
        <translation>Раундов в среднем: {rounds}</translation>
    </message>
    <message>
        <source>Rule {number}</source>
        <translation>Правило {number}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Бег</translation>
    </message>
    <message>
        <source>Run d{value}</source>
        <translation>Бег d{value}</translation>
    </message>
    <message>
        <source>Rune Divination</source>
        <translation>Гадание по рунам</translation>
    </message>
    <message>
        <source>Runes</source>
        <translation>Руны</translation>
    </message>
    <message>
        <source>Runes → text</source>
        <translation>Руны → текст</translation>
    </message>
    <message>
        <source>Running die</source>
        <translation>Кубик бега</translation>
    </message>
    <message>
        <source>Running penalty eased</source>
        <translation>Меньше штраф за бег</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Прогоны</translation>
    </message>
    <message>
        <source>Russian or English</source>
        <translation>Русский или английский язык</translation>
    </message>
    <message>
        <source>Russian or Latin text</source>
        <translation>Текст кириллицей или латиницей</translation>
    </message>
    <message>
        <source>Saga</source>
        <translation>Сага</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Savage Worlds Deluxe with the campaign&apos;s rules</source>
        <translation>Savage Worlds Deluxe с правилами кампании</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Сохранить копию</translation>
    </message>
    <message>
        <source>Save a run</source>
        <translation>Сохранить прогон</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Сохранить в PDF</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>В файл</translation>
    </message>
    <message>
        <source>Save the board as a picture</source>
        <translation>Сохранить поле картинкой</translation>
    </message>
    <message>
        <source>Save the file</source>
        <translation>Сохранить файл</translation>
    </message>
    <message>
        <source>Saved: {path}</source>
        <translation>Сохранено: {path}</translation>
    </message>
    <message>
        <source>Say how much food or water is bought.</source>
        <translation>Укажите, сколько куплено еды или воды.</translation>
    </message>
    <message>
        <source>Say what is at stake.</source>
        <translation>Напишите, что стоит на кону.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Search the saga</source>
        <translation>Поиск по саге</translation>
    </message>
    <message>
        <source>Seasoned</source>
        <translation>Опытный</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Тайна</translation>
    </message>
    <message>
        <source>Secret from the players</source>
        <translation>Тайна от игроков</translation>
    </message>
    <message>
        <source>Seer</source>
        <translation>Гадатель</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Продать</translation>
    </message>
    <message>
        <source>Sell the rest</source>
        <translation>Продать остальное</translation>
    </message>
    <message>
        <source>Send to the GM</source>
        <translation>Отправить ведущему</translation>
    </message>
    <message>
        <source>Send to the player</source>
        <translation>Отправить игроку</translation>
    </message>
    <message>
        <source>September</source>
        <translation>сентября</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>В путь</translation>
    </message>
    <message>
        <source>Set the date</source>
        <translation>Задать дату</translation>
    </message>
    <message numerus="yes">
        <source>Setting out by land for %n day(s)</source>
        <translation>
            <numerusform>В путь по суше на %n день</numerusform>
            <numerusform>В путь по суше на %n дня</numerusform>
            <numerusform>В путь по суше на %n дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Setting out by sea for %n day(s)</source>
        <translation>
            <numerusform>В море на %n день</numerusform>
            <numerusform>В море на %n дня</numerusform>
            <numerusform>В море на %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Шок</translation>
    </message>
    <message>
        <source>Shaken during the minute</source>
        <translation>Шок во время гадания</translation>
    </message>
    <message numerus="yes">
        <source>Shaken, %n wound(s) waiting</source>
        <translation>
            <numerusform>Шок, %n ранение ждёт</numerusform>
            <numerusform>Шок, %n ранения ждут</numerusform>
            <numerusform>Шок, %n ранений ждут</numerusform>
        </translation>
    </message>
    <message>
        <source>Shaken: a Spirit roll comes before any action.</source>
        <translation>В шоке: прежде чем действовать, нужен бросок Духа.</translation>
    </message>
    <message>
        <source>Shaking off Shaken</source>
        <translation>Выход из шока</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Разделить</translation>
    </message>
    <message>
        <source>Share the spoils</source>
        <translation>Разделить добычу</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Доли</translation>
    </message>
    <message>
        <source>Shares: {name}</source>
        <translation>Доли: {name}</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>Shield wall: +1 Parry from the front for each shield-bearer at your shoulder.</source>
        <translation>Стена щитов: +1 к Блоку спереди за каждого щитоносца сбоку в строю.</translation>
    </message>
    <message>
        <source>Shield&apos;s Durability</source>
        <translation>Прочность щита</translation>
    </message>
    <message>
        <source>Shield: {dice}, acing</source>
        <translation>В щит: {dice} со взрывами</translation>
    </message>
    <message>
        <source>Shield: {dice}, no aces</source>
        <translation>В щит: {dice} без взрывов</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Щиты</translation>
    </message>
    <message>
        <source>Shields lost, on average: {ours} by the party, {theirs} by the foes.</source>
        <translation>Потеряно щитов в среднем: у партии {ours}, у противников {theirs}.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Корабль</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Выстрел</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Стреляет</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Лавка</translation>
    </message>
    <message>
        <source>Shots at him</source>
        <translation>Выстрелы по нему</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>Показать ещё %n</numerusform>
            <numerusform>Показать ещё %n</numerusform>
            <numerusform>Показать ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all that was read</source>
        <translation>Показать всё прочитанное</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Show the players</source>
        <translation>Показать игрокам</translation>
    </message>
    <message>
        <source>Shut the door to {cell}</source>
        <translation>Закрыть дверь на {cell}</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Серебро</translation>
    </message>
    <message>
        <source>Silver found</source>
        <translation>Добыто серебра</translation>
    </message>
    <message>
        <source>Silver to share: {amount}.</source>
        <translation>Серебра к дележу: {amount}.</translation>
    </message>
    <message>
        <source>Since the last post</source>
        <translation>После прошлого поста</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Size {value}</source>
        <translation>Размер {value}</translation>
    </message>
    <message>
        <source>Size, Pace, hide</source>
        <translation>Размер, шаг, шкура</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Навык</translation>
    </message>
    <message>
        <source>Skill points</source>
        <translation>Пункты навыков</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>Skills that Deluxe lacks, kept under their own names: {names}</source>
        <translation>Навыки, которых нет в Deluxe, сохранены под своими названиями: {names}</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Skip it as talk</source>
        <translation>Пропустить как разговор</translation>
    </message>
    <message>
        <source>Skips his turn.</source>
        <translation>Пропускает ход.</translation>
    </message>
    <message>
        <source>Sm</source>
        <translation>Ум</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Малый</translation>
    </message>
    <message>
        <source>Smarts</source>
        <translation>Ум</translation>
    </message>
    <message>
        <source>Smarts × 2</source>
        <translation>Ум × 2</translation>
    </message>
    <message>
        <source>Snow or night</source>
        <translation>Снег или ночь</translation>
    </message>
    <message numerus="yes">
        <source>Soak %n waiting wound(s) now</source>
        <translation>
            <numerusform>Разобрать сейчас: ждёт %n ранение</numerusform>
            <numerusform>Разобрать сейчас: ждут %n ранения</numerusform>
            <numerusform>Разобрать сейчас: ждут %n ранений</numerusform>
        </translation>
    </message>
    <message>
        <source>Soak: at the start of your own turn, a Benny and a Vigor roll.</source>
        <translation>Поглощение: в начале своего хода, фишка и проверка Выносливости.</translation>
    </message>
    <message>
        <source>Social</source>
        <translation>Социальная</translation>
    </message>
    <message>
        <source>Social Conflict</source>
        <translation>Социальный конфликт</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Продано</translation>
    </message>
    <message>
        <source>Sold from the common chest for {amount}: {item}</source>
        <translation>Продано из общего сундука за {amount}: {item}</translation>
    </message>
    <message>
        <source>Sold: {item}</source>
        <translation>Продажа: {item}</translation>
    </message>
    <message>
        <source>Some of it is for the GM to apply</source>
        <translation>Кое-что применяет ведущий</translation>
    </message>
    <message>
        <source>Some of its steps are refused, and are left out.</source>
        <translation>Некоторые шаги не по правилам, они будут пропущены.</translation>
    </message>
    <message>
        <source>Some of this has changed again since, outside this fight. Counts add up; the rest stays as it is now.</source>
        <translation>Кое-что из этого с тех пор менялось вне этого боя. Счётчики складываются, остальное остаётся как сейчас.</translation>
    </message>
    <message>
        <source>Some rolls are missing from the list before this one: {words}</source>
        <translation>В списке не хватает бросков перед этим: {words}</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Кто-то другой</translation>
    </message>
    <message>
        <source>Somebody stands in the way.</source>
        <translation>На пути кто-то стоит.</translation>
    </message>
    <message>
        <source>Somebody stands on {cell}.</source>
        <translation>На {cell} уже кто-то стоит.</translation>
    </message>
    <message>
        <source>Somebody with no sheet</source>
        <translation>Посторонний без листа</translation>
    </message>
    <message>
        <source>Someone is glimpsed on {cell}</source>
        <translation>Кто-то мелькает на {cell}</translation>
    </message>
    <message>
        <source>Someone unseen</source>
        <translation>Некто</translation>
    </message>
    <message>
        <source>Someone with no sheet</source>
        <translation>Посторонний без листа</translation>
    </message>
    <message>
        <source>Something is on {cell}, which would be cut off.</source>
        <translation>Клетка {cell} не пуста, а окажется за краем.</translation>
    </message>
    <message>
        <source>Something went wrong: {error}. The details are in {path}.</source>
        <translation>Что-то пошло не так: {error}. Подробности в файле {path}.</translation>
    </message>
    <message>
        <source>South side</source>
        <translation>Южная сторона</translation>
    </message>
    <message>
        <source>Sp</source>
        <translation>Дух</translation>
    </message>
    <message>
        <source>Spared</source>
        <translation>Отпущен</translation>
    </message>
    <message>
        <source>Special Abilities</source>
        <translation>Особенности</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Потратить</translation>
    </message>
    <message>
        <source>Split the stack</source>
        <translation>Разделить на части</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>Добыча</translation>
    </message>
    <message>
        <source>Spoils: {name}</source>
        <translation>Добыча: {name}</translation>
    </message>
    <message>
        <source>St</source>
        <translation>Сил</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Постоянные заявки</translation>
    </message>
    <message>
        <source>Starting funds</source>
        <translation>Начальные деньги</translation>
    </message>
    <message>
        <source>Starting funds, per cent</source>
        <translation>Начальные деньги, проценты</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Stays hidden.</source>
        <translation>Остаётся скрытым.</translation>
    </message>
    <message>
        <source>Stays on Hold.</source>
        <translation>Остаётся наготове.</translation>
    </message>
    <message>
        <source>Still on the way: {names}</source>
        <translation>Ещё в пути: {names}</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Stores are bought for {amount}: food {food}, water {water}</source>
        <translation>Куплены припасы за {amount}: еда {food}, вода {water}</translation>
    </message>
    <message>
        <source>Str</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Strength d{sides}</source>
        <translation>Сила d{sides}</translation>
    </message>
    <message>
        <source>Success: one short answer</source>
        <translation>Успех: один короткий ответ</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Успехов</translation>
    </message>
    <message>
        <source>Sweep: everyone adjacent</source>
        <translation>Круговой удар: по всем соседям</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Отключить</translation>
    </message>
    <message>
        <source>Switched off: {names}</source>
        <translation>Отключено: {names}</translation>
    </message>
    <message>
        <source>Table bonus</source>
        <translation>Табличный бонус</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>Take a Hindrance point back</source>
        <translation>Вернуть пункт подвохов</translation>
    </message>
    <message>
        <source>Take an advance ({count})</source>
        <translation>Взять повышение ({count})</translation>
    </message>
    <message>
        <source>Take off the board</source>
        <translation>Убрать с поля</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>Take the GM&apos;s file</source>
        <translation>Принять от ведущего</translation>
    </message>
    <message>
        <source>Take the wounds</source>
        <translation>Принять ранения</translation>
    </message>
    <message>
        <source>Take these faces</source>
        <translation>Принять эти числа</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Берётся</translation>
    </message>
    <message>
        <source>Taken out of the saga: {name}</source>
        <translation>Удалено из саги: {name}</translation>
    </message>
    <message>
        <source>Taken out: {other}</source>
        <translation>Выдача: {other}</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n wound(s)</source>
        <translation>
            <numerusform>Получает %n ранение</numerusform>
            <numerusform>Получает %n ранения</numerusform>
            <numerusform>Получает %n ранений</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes two hands</source>
        <translation>Занимает обе руки</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Target for this turn</source>
        <translation>Цель на этот ход</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Целей</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Ten minutes pass</source>
        <translation>Проходит десять минут</translation>
    </message>
    <message>
        <source>Tend</source>
        <translation>Лечить</translation>
    </message>
    <message>
        <source>Tend the wounds</source>
        <translation>Лечить ранения</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Text → runes</source>
        <translation>Текст → руны</translation>
    </message>
    <message>
        <source>That is no longer there.</source>
        <translation>Этого уже нет.</translation>
    </message>
    <message>
        <source>That is no order. Try: Helgi goes to E5 and attacks Raider 2.</source>
        <translation>Это не приказ. Попробуйте так: Хельги идёт на E5 и бьёт Налётчика 2.</translation>
    </message>
    <message>
        <source>That is too many: the most is {most}.</source>
        <translation>Слишком много: предел — {most}.</translation>
    </message>
    <message>
        <source>That roll is no longer asked for.</source>
        <translation>Этот бросок больше не нужен.</translation>
    </message>
    <message>
        <source>The Benny after a fight needs</source>
        <translation>Для фишки после боя нужно</translation>
    </message>
    <message>
        <source>The Drop +4</source>
        <translation>Врасплох +4</translation>
    </message>
    <message>
        <source>The GM corrects: {what}</source>
        <translation>Ведущий исправляет: {what}</translation>
    </message>
    <message>
        <source>The GM overrules: {why}</source>
        <translation>Ведущий разрешает вопреки правилу: {why}</translation>
    </message>
    <message>
        <source>The GM&apos;s copy, with the secrets</source>
        <translation>Экземпляр ведущего, с тайнами</translation>
    </message>
    <message>
        <source>The GM&apos;s guide</source>
        <translation>Руководство ведущего</translation>
    </message>
    <message>
        <source>The GM&apos;s notes, never posted</source>
        <translation>Заметки ведущего: в пост не попадут</translation>
    </message>
    <message>
        <source>The GM&apos;s own modifiers</source>
        <translation>Модификаторы ведущего</translation>
    </message>
    <message>
        <source>The Joker lasts the first round</source>
        <translation>Джокер действует первый раунд</translation>
    </message>
    <message>
        <source>The Joker lasts the whole fight</source>
        <translation>Джокер действует весь бой</translation>
    </message>
    <message>
        <source>The Joker: acts at any moment, at +2.</source>
        <translation>Джокер: действует в любой момент, с +2.</translation>
    </message>
    <message>
        <source>The Strength die counts its size: a d8 is always 8</source>
        <translation>Кубик Силы даёт свой размер: d8 — всегда 8</translation>
    </message>
    <message>
        <source>The Strength die counts what it first shows</source>
        <translation>Кубик Силы даёт первое выпавшее число</translation>
    </message>
    <message>
        <source>The Strength die is added</source>
        <translation>Прибавляется кубик Силы</translation>
    </message>
    <message>
        <source>The answer is written down</source>
        <translation>Ответ записан</translation>
    </message>
    <message>
        <source>The app plays him</source>
        <translation>Ходит программа</translation>
    </message>
    <message>
        <source>The app rolls for everyone</source>
        <translation>Программа бросает за всех</translation>
    </message>
    <message>
        <source>The app rolls for the foes, and asks the heroes</source>
        <translation>Программа бросает за противников, а героев спрашивает</translation>
    </message>
    <message>
        <source>The app throws every awaited roll, and those that follow from it. It spends no Benny.</source>
        <translation>Программа делает все ожидаемые броски и те, что из них следуют. Фишек она не тратит.</translation>
    </message>
    <message>
        <source>The app throws for everyone</source>
        <translation>Программа бросает за всех</translation>
    </message>
    <message>
        <source>The app throws his free attacks, their damage, his rolls to resist, and his checks.</source>
        <translation>Программа бросает его свободные атаки, их урон, сопротивление и проверки.</translation>
    </message>
    <message>
        <source>The app throws the rest of the journey</source>
        <translation>Остаток пути бросает программа</translation>
    </message>
    <message>
        <source>The being&apos;s Spirit resists</source>
        <translation>Сопротивляется Дух существа</translation>
    </message>
    <message>
        <source>The block is too long, and this was not read.</source>
        <translation>Блок характеристик слишком длинный, и эта часть не прочитана.</translation>
    </message>
    <message>
        <source>The bonus with weapons stuck in it</source>
        <translation>Бонус щита с застрявшим оружием</translation>
    </message>
    <message>
        <source>The borrower&apos;s mark</source>
        <translation>Знак должника</translation>
    </message>
    <message>
        <source>The calendar is Julian. No time passes: the saga&apos;s earlier dates move with this one.</source>
        <translation>Календарь юлианский. Время не проходит: прежние даты саги сдвигаются вместе с этой.</translation>
    </message>
    <message>
        <source>The campaign has no foes of whom there can be several.</source>
        <translation>В кампании нет рядовых противников, которых можно выставить по нескольку.</translation>
    </message>
    <message>
        <source>The campaign has no foes yet</source>
        <translation>В кампании пока нет противников</translation>
    </message>
    <message>
        <source>The campaign has none of this yet.</source>
        <translation>В кампании этого пока нет.</translation>
    </message>
    <message>
        <source>The campaign&apos;s file is back as it was.</source>
        <translation>Файл кампании снова на месте, без изменений.</translation>
    </message>
    <message>
        <source>The campaign&apos;s runes</source>
        <translation>Руны кампании</translation>
    </message>
    <message>
        <source>The carver is no Skald.</source>
        <translation>Резчик — не скальд.</translation>
    </message>
    <message>
        <source>The carver&apos;s hand cannot be told</source>
        <translation>Почерк резчика не узнать</translation>
    </message>
    <message>
        <source>The catalogue has no Arcane Background of this kind.</source>
        <translation>Такого Мистического дара в каталоге нет.</translation>
    </message>
    <message>
        <source>The check is called off: {name} — {names}</source>
        <translation>Проверка отменена: {name} — {names}</translation>
    </message>
    <message>
        <source>The chest holds no silver.</source>
        <translation>В сундуке нет серебра.</translation>
    </message>
    <message>
        <source>The choice is left to you: “{words}”.</source>
        <translation>Выбор оставлен вам: «{words}».</translation>
    </message>
    <message>
        <source>The chosen sheet</source>
        <translation>Выбранный лист</translation>
    </message>
    <message>
        <source>The chosen trait</source>
        <translation>Выбранный параметр</translation>
    </message>
    <message>
        <source>The common chest</source>
        <translation>Общий сундук</translation>
    </message>
    <message>
        <source>The common chest holds {amount}.</source>
        <translation>В общем сундуке {amount}.</translation>
    </message>
    <message>
        <source>The common chest is {amount} short.</source>
        <translation>В общем сундуке не хватает {amount}.</translation>
    </message>
    <message>
        <source>The common chest: {amount}</source>
        <translation>Общий сундук: {amount}</translation>
    </message>
    <message>
        <source>The cone does not reach {target}.</source>
        <translation>{target} не попадает под конус.</translation>
    </message>
    <message>
        <source>The contact is broken</source>
        <translation>Контакт прерван</translation>
    </message>
    <message>
        <source>The crew</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>The crew of {count} goes too</source>
        <translation>С командой корабля ({count})</translation>
    </message>
    <message>
        <source>The crew&apos;s share</source>
        <translation>Доля команды</translation>
    </message>
    <message>
        <source>The crew, all {count}</source>
        <translation>Команда, на всех ({count})</translation>
    </message>
    <message>
        <source>The damage is taken from a sentence.</source>
        <translation>Урон взят из описания.</translation>
    </message>
    <message>
        <source>The date is set</source>
        <translation>Дата изменена</translation>
    </message>
    <message>
        <source>The debt is paid</source>
        <translation>Долг уплачен</translation>
    </message>
    <message>
        <source>The door between {start} and {end} is opened</source>
        <translation>Дверь между {start} и {end} открыта</translation>
    </message>
    <message>
        <source>The door between {start} and {end} is shut</source>
        <translation>Дверь между {start} и {end} закрыта</translation>
    </message>
    <message>
        <source>The d{sides} aced: add what it showed next, as in {sides}+3.</source>
        <translation>d{sides} взорвался: допишите следующий бросок, например {sides}+3.</translation>
    </message>
    <message>
        <source>The explored ground is forgotten</source>
        <translation>Разведанное забыто</translation>
    </message>
    <message>
        <source>The face of the d{sides} is missing.</source>
        <translation>Не хватает числа для d{sides}.</translation>
    </message>
    <message>
        <source>The fight has not begun. Until it has, use Undo.</source>
        <translation>Бой ещё не начался. До его начала пользуйтесь отменой.</translation>
    </message>
    <message>
        <source>The fight is not running. Roll initiative first.</source>
        <translation>Бой не идёт. Сначала бросьте инициативу.</translation>
    </message>
    <message>
        <source>The fight is over</source>
        <translation>Бой окончен</translation>
    </message>
    <message>
        <source>The fight is over. Wounds, Bennies and shields are on the sheets.</source>
        <translation>Бой окончен. Ранения, фишки и щиты уже на листах.</translation>
    </message>
    <message>
        <source>The file brings its own catalogue entry: {name}.</source>
        <translation>Файл приносит свою запись каталога: {name}.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Файл не читается</translation>
    </message>
    <message>
        <source>The file does not say what it started from, so it may undo what has happened here since. Check each line.</source>
        <translation>Неизвестно, с какого листа начат этот файл: он может отменить то, что произошло с тех пор. Проверьте каждую строку.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Файл изменился</translation>
    </message>
    <message>
        <source>The file parts with what is gone already: {names}. See that it is not paid for twice.</source>
        <translation>В файле герой расстаётся с тем, чего у него уже нет: {names}. Проверьте, не получит ли он деньги дважды.</translation>
    </message>
    <message>
        <source>The file seems to be from before the play that has been here, so its gear, purse and XP are not ticked.</source>
        <translation>Похоже, файл старше уже сыгранного, поэтому снаряжение, кошель и опыт из него не отмечены.</translation>
    </message>
    <message>
        <source>The file that is there now is kept beside it, under another name.</source>
        <translation>Нынешний файл останется рядом под другим именем.</translation>
    </message>
    <message>
        <source>The file was changed outside this window, and the hero is now as it says.</source>
        <translation>Файл изменили вне этого окна. Герой теперь такой, как в файле.</translation>
    </message>
    <message>
        <source>The file&apos;s notes: {notes}</source>
        <translation>Заметки из файла: {notes}</translation>
    </message>
    <message>
        <source>The fire on {cell} is out</source>
        <translation>Костёр погас: {cell}</translation>
    </message>
    <message>
        <source>The first blow:</source>
        <translation>Первый удар:</translation>
    </message>
    <message>
        <source>The first fights are being played…</source>
        <translation>Идут первые бои…</translation>
    </message>
    <message>
        <source>The foes act first</source>
        <translation>Первыми действуют противники</translation>
    </message>
    <message>
        <source>The foes have the mad Joker!</source>
        <translation>У противников безумный джокер!</translation>
    </message>
    <message>
        <source>The foes strike from ambush</source>
        <translation>Противники нападают из засады</translation>
    </message>
    <message>
        <source>The foes win</source>
        <translation>Победа противников</translation>
    </message>
    <message>
        <source>The foes&apos; initiative</source>
        <translation>Инициатива противников</translation>
    </message>
    <message>
        <source>The foes&apos; turns</source>
        <translation>Ходы противников</translation>
    </message>
    <message>
        <source>The forum folded the list of rolls. Open it, and copy the page again.</source>
        <translation>Форум свернул список бросков. Разверните его и скопируйте страницу заново.</translation>
    </message>
    <message>
        <source>The game in short, as this campaign plays it. It is a reminder, and does not replace the rulebook.</source>
        <translation>Игра вкратце, по правилам этой кампании. Это памятка: книгу правил она не заменяет.</translation>
    </message>
    <message>
        <source>The ground is painted</source>
        <translation>Изменена местность</translation>
    </message>
    <message>
        <source>The guide</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>The hand is known: {name}</source>
        <translation>Почерк узнан: {name}</translation>
    </message>
    <message>
        <source>The hazards&apos; numbers</source>
        <translation>Числа опасностей</translation>
    </message>
    <message>
        <source>The hazards&apos; numbers are changed</source>
        <translation>Числа опасностей изменены</translation>
    </message>
    <message>
        <source>The help is added to it.</source>
        <translation>К броску прибавится помощь.</translation>
    </message>
    <message>
        <source>The higher total wins, and raises count from the loser&apos;s.</source>
        <translation>Побеждает больший итог, подъёмы считаются от итога проигравшего.</translation>
    </message>
    <message>
        <source>The house rules and the runes&apos; meanings are those of the campaign «Blóð í snjónum».</source>
        <translation>Правила и значения рун принадлежат кампании «Blóð í snjónum».</translation>
    </message>
    <message>
        <source>The kind of harm is taken from a sentence.</source>
        <translation>Вид урона взят из описания.</translation>
    </message>
    <message>
        <source>The last phase</source>
        <translation>Последняя фаза</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Последний раунд</translation>
    </message>
    <message>
        <source>The last round&apos;s rolls are still awaited.</source>
        <translation>Броски прошлого раунда ещё не сделаны.</translation>
    </message>
    <message>
        <source>The late turn</source>
        <translation>Опоздавший ход</translation>
    </message>
    <message>
        <source>The licence&apos;s text</source>
        <translation>Текст лицензии</translation>
    </message>
    <message>
        <source>The light: {light}</source>
        <translation>Освещение: {light}</translation>
    </message>
    <message>
        <source>The most dice that a dive cancels</source>
        <translation>Сколько кубиков может отменить нырок</translation>
    </message>
    <message>
        <source>The number in brackets is taken as Toughness without armour, so Armor is {armor}.</source>
        <translation>Число в скобках принято за Стойкость без доспеха, поэтому Броня равна {armor}.</translation>
    </message>
    <message>
        <source>The numbers on this page are without wounds and Fatigue. Take both off Trait rolls, and wounds off Pace.</source>
        <translation>Числа на листе даны без ранений и усталости. Из проверок вычитайте и то и другое, из Шага — ранения.</translation>
    </message>
    <message>
        <source>The opponent&apos;s</source>
        <translation>У соперника</translation>
    </message>
    <message>
        <source>The opponent&apos;s sheet is deleted, so this conflict cannot go on.</source>
        <translation>Лист соперника удалён, и продолжить этот спор нельзя.</translation>
    </message>
    <message>
        <source>The order hangs on a condition: “{words}”.</source>
        <translation>Ход зависит от условия: «{words}».</translation>
    </message>
    <message>
        <source>The other version is kept as {name}.</source>
        <translation>Другая версия сохранена: {name}.</translation>
    </message>
    <message>
        <source>The other version is kept beside it as a file of its own, with its undo history.</source>
        <translation>Другая версия останется рядом отдельным файлом, вместе с историей отмен.</translation>
    </message>
    <message>
        <source>The party strikes from ambush</source>
        <translation>Партия нападает из засады</translation>
    </message>
    <message>
        <source>The party wins</source>
        <translation>Победа партии</translation>
    </message>
    <message>
        <source>The party wins {chance} of the time</source>
        <translation>Партия побеждает в {chance} боёв</translation>
    </message>
    <message>
        <source>The party&apos;s chance, by their number</source>
        <translation>Шансы партии при разном числе противников</translation>
    </message>
    <message>
        <source>The player takes something back: “{words}”.</source>
        <translation>Игрок что-то отменяет или поправляет: «{words}».</translation>
    </message>
    <message>
        <source>The player typed this roll, and the forum did not throw it: {words}</source>
        <translation>Этот бросок набран игроком, а не сделан форумом: {words}</translation>
    </message>
    <message>
        <source>The player&apos;s words</source>
        <translation>Слова игрока</translation>
    </message>
    <message>
        <source>The post is copied.</source>
        <translation>Пост скопирован.</translation>
    </message>
    <message>
        <source>The power is for someone with no sheet.</source>
        <translation>Выбрана цель без листа персонажа.</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Save a PDF, and print that.</source>
        <translation>Принтер не принял страницы. Сохраните PDF и распечатайте его.</translation>
    </message>
    <message>
        <source>The program is under the MIT licence, the Noto fonts under the SIL OFL, and Qt under the LGPL.</source>
        <translation>Программа распространяется по лицензии MIT, шрифты Noto — по SIL OFL, Qt — по LGPL.</translation>
    </message>
    <message>
        <source>The purse holds {funds}, and this costs {price}.</source>
        <translation>В кошеле {funds}, а стоит это {price}.</translation>
    </message>
    <message>
        <source>The purse is {amount} short.</source>
        <translation>В кошеле не хватает {amount}.</translation>
    </message>
    <message>
        <source>The rest of the Elder Futhark</source>
        <translation>Остальной старший футарк</translation>
    </message>
    <message>
        <source>The rest to the chest</source>
        <translation>Остальное в сундук</translation>
    </message>
    <message>
        <source>The result of this roll was not copied: {words}</source>
        <translation>Результат этого броска не скопирован: {words}</translation>
    </message>
    <message>
        <source>The roll {roll} is not made in this step.</source>
        <translation>Броска {roll} на этом шаге нет.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Раунд окончен.</translation>
    </message>
    <message>
        <source>The runes are silent</source>
        <translation>Руны молчат</translation>
    </message>
    <message>
        <source>The saga</source>
        <translation>Сага</translation>
    </message>
    <message>
        <source>The saga is not begun</source>
        <translation>Сага ещё не начата</translation>
    </message>
    <message>
        <source>The saga with its secrets</source>
        <translation>Сага с тайнами</translation>
    </message>
    <message>
        <source>The shield follows the house rules, so Parry is {bonus}.</source>
        <translation>Щит считается по правилам кампании, поэтому Блок {bonus}.</translation>
    </message>
    <message>
        <source>The shield is hooked until his next turn.</source>
        <translation>Щит зацеплен до следующего хода.</translation>
    </message>
    <message>
        <source>The shield is split</source>
        <translation>Щит расколот</translation>
    </message>
    <message>
        <source>The ship is changed</source>
        <translation>Правка корабля</translation>
    </message>
    <message>
        <source>The ship&apos;s name</source>
        <translation>Имя корабля</translation>
    </message>
    <message>
        <source>The speaker&apos;s</source>
        <translation>У говорящего</translation>
    </message>
    <message>
        <source>The spoils are shared</source>
        <translation>Делёж добычи</translation>
    </message>
    <message>
        <source>The spoils are shared: {name}</source>
        <translation>Делёж добычи: {name}</translation>
    </message>
    <message>
        <source>The step to {cell} is blocked.</source>
        <translation>Шаг на {cell} невозможен.</translation>
    </message>
    <message>
        <source>The target&apos;s shield faces away</source>
        <translation>Щит цели смотрит в другую сторону</translation>
    </message>
    <message>
        <source>The text has more than {most} numbers. Copy only this round&apos;s posts.</source>
        <translation>В тексте слишком много чисел (предел — {most}). Скопируйте только посты этого раунда.</translation>
    </message>
    <message>
        <source>The text has more than {most} posts or lines. Copy only this round&apos;s posts.</source>
        <translation>В тексте слишком много постов или строк (предел — {most}). Скопируйте только посты этого раунда.</translation>
    </message>
    <message>
        <source>The text is longer than {most} characters. Copy only this round&apos;s posts.</source>
        <translation>Текст слишком длинный (предел знаков — {most}). Скопируйте только посты этого раунда.</translation>
    </message>
    <message>
        <source>The text starts in the middle of a post.</source>
        <translation>Текст начинается с середины поста.</translation>
    </message>
    <message>
        <source>The two best Knowledge skills</source>
        <translation>Два лучших Знания</translation>
    </message>
    <message>
        <source>The way from {start} to {end} is cleared</source>
        <translation>Проход между {start} и {end} свободен</translation>
    </message>
    <message>
        <source>The whole fight</source>
        <translation>Весь бой</translation>
    </message>
    <message>
        <source>The whole party</source>
        <translation>Вся партия</translation>
    </message>
    <message>
        <source>The words of the next post are kept</source>
        <translation>Текст очередного поста сохранён</translation>
    </message>
    <message>
        <source>The worst penalty</source>
        <translation>Наибольший штраф</translation>
    </message>
    <message>
        <source>The wounded heal at {modifier}: {why}.</source>
        <translation>Раненые выздоравливают с {modifier}: {why}.</translation>
    </message>
    <message>
        <source>Their own, for so many days</source>
        <translation>Свой запас, дней:</translation>
    </message>
    <message>
        <source>There are dice, and no order for them: {words}</source>
        <translation>Броски есть, а действия для них нет: {words}</translation>
    </message>
    <message>
        <source>There are open loans:</source>
        <translation>Остались долги:</translation>
    </message>
    <message>
        <source>There is more than one number here. Check the result.</source>
        <translation>Здесь несколько чисел. Проверьте итог.</translation>
    </message>
    <message>
        <source>There is no companion to borrow from.</source>
        <translation>Занять не у кого.</translation>
    </message>
    <message>
        <source>There is no correction to apply yet.</source>
        <translation>Исправление ещё не задано.</translation>
    </message>
    <message>
        <source>There is no free cell within range beside {target}.</source>
        <translation>{target}: рядом нет свободной клетки в пределах дистанции.</translation>
    </message>
    <message>
        <source>There is no sound backup of this campaign on this computer.</source>
        <translation>На этом компьютере нет ни одной целой резервной копии этой кампании.</translation>
    </message>
    <message>
        <source>There is no such date.</source>
        <translation>Такой даты нет.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Печатать нечего.</translation>
    </message>
    <message>
        <source>There is nothing to share yet. Enter the silver, or give a thing to somebody.</source>
        <translation>Делить пока нечего. Впишите серебро или отдайте кому-нибудь вещь.</translation>
    </message>
    <message>
        <source>There is only one.</source>
        <translation>Такая вещь всего одна.</translation>
    </message>
    <message>
        <source>These are not the dice that the roll takes: {words}</source>
        <translation>Для этого броска нужны другие кубики: {words}</translation>
    </message>
    <message>
        <source>These dice cannot total {total}.</source>
        <translation>На этих кубиках не может выйти {total}.</translation>
    </message>
    <message>
        <source>These differ from what “stored” gives, and were not read: {keys}. They were edited, or a rule has changed since the export.</source>
        <translation>Эти поля расходятся с тем, что следует из «stored», и не прочитаны: {keys}. Их исправили вручную, или после экспорта изменилось правило.</translation>
    </message>
    <message>
        <source>These drafts were closed unplayed: {names}. Paste them again.</source>
        <translation>Закрыты несыгранные черновики: {names}. Вставьте эти посты ещё раз.</translation>
    </message>
    <message>
        <source>These posts have not been played, and their turns will be lost:</source>
        <translation>Эти посты ещё не сыграны, и их ходы пропадут:</translation>
    </message>
    <message>
        <source>These stay open, and their figures go on waiting:</source>
        <translation>Эти вопросы останутся открытыми, а их фигуры будут ждать:</translation>
    </message>
    <message>
        <source>These words look like an order, and fit none: “{words}”.</source>
        <translation>Похоже на действие, но непонятно какое: «{words}».</translation>
    </message>
    <message>
        <source>They are warm, fed and free to sleep</source>
        <translation>Все в тепле, сыты и могут выспаться</translation>
    </message>
    <message>
        <source>They fight beside: {names}.</source>
        <translation>С ними на поле: {names}.</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Вещь</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Вещи</translation>
    </message>
    <message>
        <source>Things aboard</source>
        <translation>Вещи на корабле</translation>
    </message>
    <message>
        <source>This damage is left to the GM. Write it as “Bite: Str+d6” to make it a weapon.</source>
        <translation>Этот урон считает ведущий. Чтобы вышло оружие, запишите так: «Укус: Сила+к6».</translation>
    </message>
    <message>
        <source>This fight has already begun.</source>
        <translation>Этот бой уже начат.</translation>
    </message>
    <message>
        <source>This fight is still running.</source>
        <translation>Этот бой ещё идёт.</translation>
    </message>
    <message>
        <source>This fight&apos;s spoils have been shared once already.</source>
        <translation>Добычу этого боя уже делили.</translation>
    </message>
    <message>
        <source>This file has been taken already.</source>
        <translation>Этот файл уже принят.</translation>
    </message>
    <message>
        <source>This file is older than one that has been taken, so nothing is ticked.</source>
        <translation>Уже принят файл новее этого, поэтому ничего не отмечено.</translation>
    </message>
    <message>
        <source>This file was sent from here, so nothing is ticked.</source>
        <translation>Этот файл отправлен отсюда, поэтому ничего не отмечено.</translation>
    </message>
    <message>
        <source>This is a character, a fight or a map. Ctrl+V imports it.</source>
        <translation>Это персонаж, бой или карта. Импортировать можно по Ctrl+V.</translation>
    </message>
    <message>
        <source>This is a sentence. Write each thing as “axe (Str+d6)” to give it to him.</source>
        <translation>Это описание. Чтобы выдать вещи, запишите каждую так: «топор (Сила+к6)».</translation>
    </message>
    <message>
        <source>This is an old post, which was passed over when the others were played.</source>
        <translation>Это старый пост: его пропустили, когда играли остальные.</translation>
    </message>
    <message>
        <source>This is an order for another player&apos;s hero: “{words}”.</source>
        <translation>Это ход за чужого героя: «{words}».</translation>
    </message>
    <message>
        <source>This is not saved yet. Cancel again to drop it.</source>
        <translation>Запись не сохранена. Чтобы отказаться от неё, отмените ещё раз.</translation>
    </message>
    <message>
        <source>This is one figure on the board.</source>
        <translation>Это одна фигура на поле.</translation>
    </message>
    <message>
        <source>This is too long to be read for orders. Paste fewer posts, or type the order.</source>
        <translation>Слишком много текста, чтобы искать в нём ход. Вставьте меньше постов или введите ход сами.</translation>
    </message>
    <message>
        <source>This may be a dash or a minus.</source>
        <translation>Это может быть и тире, и минус.</translation>
    </message>
    <message>
        <source>This may be an order, or only a part of the story: “{words}”.</source>
        <translation>Это может быть и действием, и просто описанием: «{words}».</translation>
    </message>
    <message>
        <source>This may not be the name.</source>
        <translation>Возможно, это не имя.</translation>
    </message>
    <message>
        <source>This number may or may not include its modifier: {words}</source>
        <translation>Непонятно, входит ли в это число модификатор: {words}</translation>
    </message>
    <message>
        <source>This post was played, and has been rewritten since.</source>
        <translation>Этот пост уже сыгран, но с тех пор его переписали.</translation>
    </message>
    <message>
        <source>This public entry names a secret: {names}</source>
        <translation>Запись открыта игрокам, а в ней названа тайна: {names}</translation>
    </message>
    <message>
        <source>This roll cannot be read: {words}</source>
        <translation>Этот бросок не удаётся прочитать: {words}</translation>
    </message>
    <message>
        <source>This roll shows only its total: {words}</source>
        <translation>У этого броска видна только сумма: {words}</translation>
    </message>
    <message>
        <source>This seems to be about somebody else, and was not read.</source>
        <translation>Похоже, это о ком-то другом, поэтому не прочитано.</translation>
    </message>
    <message>
        <source>This takes two trained skills that are below their attributes.</source>
        <translation>Нужны два освоенных навыка ниже своих характеристик.</translation>
    </message>
    <message>
        <source>This was stated before, and the first value stands.</source>
        <translation>Это уже было указано, оставлено первое значение.</translation>
    </message>
    <message>
        <source>This window can keep no spare copy of the campaign.</source>
        <translation>Окно не может вести запасную копию кампании.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Метнуть</translation>
    </message>
    <message>
        <source>Throw all ({count})</source>
        <translation>Бросить за всех ({count})</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Выбросить</translation>
    </message>
    <message>
        <source>Throw for me out of turn</source>
        <translation>Бросать за меня в чужой ход</translation>
    </message>
    <message>
        <source>Throw the rest for them</source>
        <translation>Бросить остальное за них</translation>
    </message>
    <message>
        <source>Throw the wrong dice anew</source>
        <translation>Перебросить неверные кубики</translation>
    </message>
    <message>
        <source>Throw what is missing</source>
        <translation>Бросить недостающее</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Метание</translation>
    </message>
    <message>
        <source>Thrown overboard: {item}</source>
        <translation>Выброшено за борт: {item}</translation>
    </message>
    <message>
        <source>Tick a line to take the file&apos;s instead.</source>
        <translation>Отметьте строку, чтобы взять значение из файла.</translation>
    </message>
    <message>
        <source>Tick the box beside it first.</source>
        <translation>Сначала поставьте флажок рядом.</translation>
    </message>
    <message>
        <source>Tick those who help.</source>
        <translation>Отметьте тех, кто помогает.</translation>
    </message>
    <message>
        <source>Time passes</source>
        <translation>Проходит время</translation>
    </message>
    <message>
        <source>Time passes: {count} min</source>
        <translation>Проходит время: {count} мин</translation>
    </message>
    <message>
        <source>Time passes: {days} d {hours} h</source>
        <translation>Проходит время: {days} дн. {hours} ч</translation>
    </message>
    <message>
        <source>Time passes: {time}</source>
        <translation>Проходит время: {time}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Кому</translation>
    </message>
    <message>
        <source>To a printer</source>
        <translation>На принтер</translation>
    </message>
    <message>
        <source>To act at once takes a raise (the 2011 text)</source>
        <translation>Чтобы сразу действовать, нужен подъём (текст 2011 года)</translation>
    </message>
    <message>
        <source>To cast with his skill he gets: {name}.</source>
        <translation>Чтобы колдовать своим навыком, он получает: {name}.</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Проверьте</translation>
    </message>
    <message>
        <source>To check:</source>
        <translation>Проверьте:</translation>
    </message>
    <message>
        <source>To disarm</source>
        <translation>Обезоружить</translation>
    </message>
    <message>
        <source>To knock out, not to kill</source>
        <translation>Оглушить, а не убить</translation>
    </message>
    <message>
        <source>To post next: {names}</source>
        <translation>Дальше пишут: {names}</translation>
    </message>
    <message>
        <source>To the victim&apos;s roll</source>
        <translation>К броску жертвы</translation>
    </message>
    <message>
        <source>To {cell}</source>
        <translation>На {cell}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Сообща</translation>
    </message>
    <message>
        <source>Too heavy for this Strength: its die is capped, and its bonuses are lost.</source>
        <translation>Не хватает Силы: кубик оружия урезан, а его бонусы пропадают.</translation>
    </message>
    <message>
        <source>Too many powers: {known}, where {allowed} are allowed.</source>
        <translation>Слишком много сил: {known}, а можно {allowed}.</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Стойкость</translation>
    </message>
    <message>
        <source>Toughness behind the shield</source>
        <translation>Стойкость за щитом</translation>
    </message>
    <message>
        <source>Toughness is not printed, and is worked out.</source>
        <translation>Стойкость не указана и вычислена по правилам.</translation>
    </message>
    <message>
        <source>Toughness is printed as {printed}, and his entries give {explained}. The printed one stands.</source>
        <translation>В тексте Стойкость {printed}, а по листу выходит {explained}. Оставлено как в тексте.</translation>
    </message>
    <message>
        <source>Toughness {value}</source>
        <translation>Стойкость {value}</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Trait for a dive</source>
        <translation>Проверка при прыжке в воду</translation>
    </message>
    <message>
        <source>Trappings</source>
        <translation>Аспекты</translation>
    </message>
    <message>
        <source>Treat: {name}</source>
        <translation>Лечение: {name}</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Trying it with {count}…</source>
        <translation>Пробуем число {count}…</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Повернуть влево</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Повернуть вправо</translation>
    </message>
    <message>
        <source>Turns {facing} first</source>
        <translation>Сначала повернётся {facing}</translation>
    </message>
    <message>
        <source>Two skills</source>
        <translation>Два навыка</translation>
    </message>
    <message>
        <source>Two targets are named for “{words}”.</source>
        <translation>Названы две разные цели: «{words}».</translation>
    </message>
    <message>
        <source>Type 8+3, 2 or 11, 2 or d8=8+3, d6=2, or paste a forum&apos;s roll. The dice&apos;s bare total is =11.</source>
        <translation>Впишите «8+3, 2», «11, 2» или «d8=8+3, d6=2» либо вставьте бросок с форума. Сумма кубиков без модификаторов: =11.</translation>
    </message>
    <message>
        <source>Type an order</source>
        <translation>Наберите приказ</translation>
    </message>
    <message>
        <source>Type the faces as 8+3, 2: a plus joins aces, and a comma parts dice.</source>
        <translation>Пишите так: 8+3, 2. Плюс соединяет взрывы, запятая разделяет кубики.</translation>
    </message>
    <message>
        <source>Type the question first.</source>
        <translation>Сначала напишите вопрос.</translation>
    </message>
    <message>
        <source>Type the text first.</source>
        <translation>Сначала напишите текст.</translation>
    </message>
    <message>
        <source>Unarmed damage</source>
        <translation>Урон без оружия</translation>
    </message>
    <message>
        <source>Unarmed damage die</source>
        <translation>Кубик урона без оружия</translation>
    </message>
    <message>
        <source>Uncooperative</source>
        <translation>Недружелюбное</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Без исхода</translation>
    </message>
    <message>
        <source>Under the template: {names}</source>
        <translation>Под шаблоном: {names}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Undo: {what}</source>
        <translation>Отменить: {what}</translation>
    </message>
    <message>
        <source>Unharmed</source>
        <translation>Без вреда</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Мера</translation>
    </message>
    <message>
        <source>Until you choose, no change can be made.</source>
        <translation>Пока вы не выберете, ничего изменить нельзя.</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Без навыка</translation>
    </message>
    <message>
        <source>Untrained Smarts skills</source>
        <translation>Неосвоенные навыки Ума</translation>
    </message>
    <message>
        <source>Untrained: {dice}.</source>
        <translation>Без навыка: {dice}.</translation>
    </message>
    <message>
        <source>Upgrading the campaign</source>
        <translation>Обновление кампании</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>Поддержание</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Ветеран</translation>
    </message>
    <message>
        <source>Vi</source>
        <translation>Вын</translation>
    </message>
    <message>
        <source>Vigor</source>
        <translation>Выносливость</translation>
    </message>
    <message>
        <source>Waits for a roll: {who}.</source>
        <translation>Ждёт, пока бросит {who}.</translation>
    </message>
    <message>
        <source>Waits for another&apos;s roll. {what}</source>
        <translation>Ждёт чужого броска. {what}</translation>
    </message>
    <message>
        <source>Walls, obstacles or foes bar the way to {cell}.</source>
        <translation>Путь к {cell} преграждают стены, препятствия или противники.</translation>
    </message>
    <message>
        <source>Was: {was}</source>
        <translation>Было: {was}</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Weak spot</source>
        <translation>В уязвимое место</translation>
    </message>
    <message>
        <source>Weak spot −2</source>
        <translation>Уязвимое место −2</translation>
    </message>
    <message>
        <source>Weakening</source>
        <translation>Ослабляет</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Погода</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Weird</source>
        <translation>Необычная</translation>
    </message>
    <message>
        <source>West side</source>
        <translation>Западная сторона</translation>
    </message>
    <message>
        <source>What applies this time?</source>
        <translation>Что действует на этот раз?</translation>
    </message>
    <message>
        <source>What became of them</source>
        <translation>Что с ними стало</translation>
    </message>
    <message>
        <source>What for</source>
        <translation>За что</translation>
    </message>
    <message>
        <source>What happened. Names of people and places become links.</source>
        <translation>Что случилось. Имена людей и названия мест станут ссылками.</translation>
    </message>
    <message>
        <source>What is asked?</source>
        <translation>О чём спрашивают?</translation>
    </message>
    <message>
        <source>What is at stake</source>
        <translation>Что стоит на кону</translation>
    </message>
    <message>
        <source>What is not printed is taken from: {name}.</source>
        <translation>Что не указано, взято из каталога: {name}.</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>На что влияет</translation>
    </message>
    <message>
        <source>What it counts as for a monster&apos;s Immunity, Weakness and Regeneration.</source>
        <translation>Чем это считается для Иммунитета, Слабости и Регенерации чудовищ.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Что даёт</translation>
    </message>
    <message>
        <source>What it is for, or why it is hard</source>
        <translation>Зачем эта проверка или чем она трудна</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>Что требуется</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>Условия</translation>
    </message>
    <message>
        <source>What kind of attack is meant by “{words}”?</source>
        <translation>Какая атака имеется в виду: «{words}»?</translation>
    </message>
    <message>
        <source>What lies ahead</source>
        <translation>Что их ждёт</translation>
    </message>
    <message>
        <source>What stays as it is here</source>
        <translation>Что останется как есть</translation>
    </message>
    <message>
        <source>What the correction changes</source>
        <translation>Что меняет исправление</translation>
    </message>
    <message>
        <source>What the party knows</source>
        <translation>Что известно партии</translation>
    </message>
    <message>
        <source>What the players see</source>
        <translation>Что видят игроки</translation>
    </message>
    <message>
        <source>What the post tells</source>
        <translation>О чём говорит пост</translation>
    </message>
    <message>
        <source>What the runes say</source>
        <translation>Что говорят руны</translation>
    </message>
    <message>
        <source>What to post</source>
        <translation>Что войдёт в пост</translation>
    </message>
    <message>
        <source>What to raise</source>
        <translation>Что повысить</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Что изменится</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Where from</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>Where to</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>Which action is meant by “{words}”?</source>
        <translation>Какое действие имеется в виду: «{words}»?</translation>
    </message>
    <message>
        <source>Which of your own catalogue entries may the player see? Those on the hero&apos;s sheet go in any case.</source>
        <translation>Какие из ваших записей каталога можно показать игроку? Те, что есть на листе героя, уйдут в любом случае.</translation>
    </message>
    <message>
        <source>Which power, and in which form, is meant by “{words}”?</source>
        <translation>Какая сила и в каком виде имеется в виду: «{words}»?</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Who carved it?</source>
        <translation>Кто вырезал надпись?</translation>
    </message>
    <message>
        <source>Who casts</source>
        <translation>Кто применяет</translation>
    </message>
    <message>
        <source>Who does this? The line does not start with one figure&apos;s name.</source>
        <translation>Кто это делает? В начале строки нет имени одной из фигур.</translation>
    </message>
    <message>
        <source>Who goes</source>
        <translation>Кто идёт</translation>
    </message>
    <message>
        <source>Who is meant by “{words}”?</source>
        <translation>Кто имеется в виду: «{words}»?</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Кто это?</translation>
    </message>
    <message>
        <source>Who reads it?</source>
        <translation>Кто читает?</translation>
    </message>
    <message>
        <source>Whose post is this? No one hero is known by “{words}”.</source>
        <translation>Чей это пост? По подписи «{words}» героя не узнать.</translation>
    </message>
    <message>
        <source>Whose sheet it is</source>
        <translation>Чей это лист</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>Чей?</translation>
    </message>
    <message>
        <source>Wild Attack</source>
        <translation>Яростная атака</translation>
    </message>
    <message>
        <source>Wild Card</source>
        <translation>Дикая карта</translation>
    </message>
    <message>
        <source>Wild Cards</source>
        <translation>Дикие карты</translation>
    </message>
    <message>
        <source>Wild Die of the chosen trait</source>
        <translation>Дикий кубик выбранного параметра</translation>
    </message>
    <message>
        <source>Windows: one can see and shoot through them</source>
        <translation>Окна: сквозь них видно и можно стрелять</translation>
    </message>
    <message>
        <source>With a modifier, with help, opposed or in secret</source>
        <translation>С модификатором, с помощью, встречная или втайне</translation>
    </message>
    <message>
        <source>With a run</source>
        <translation>Бегом</translation>
    </message>
    <message>
        <source>With bandages and herbs</source>
        <translation>Есть бинты и травы</translation>
    </message>
    <message>
        <source>With no roll to take: {number}.</source>
        <translation>Постов без нужных бросков: {number}.</translation>
    </message>
    <message>
        <source>With the GM&apos;s secrets</source>
        <translation>С тайнами ведущего</translation>
    </message>
    <message>
        <source>With the notes</source>
        <translation>С заметками</translation>
    </message>
    <message>
        <source>With the party</source>
        <translation>С героями</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Снять заявку</translation>
    </message>
    <message>
        <source>Without moving</source>
        <translation>Не сходя с места</translation>
    </message>
    <message>
        <source>Would carry {load} kg: penalty {penalty}.</source>
        <translation>Груз станет {load} кг: штраф {penalty}.</translation>
    </message>
    <message>
        <source>Wound penalty ignored</source>
        <translation>Не замечает штрафа за ранения</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Ранения</translation>
    </message>
    <message>
        <source>Wounds waiting: {number}. A Benny buys a roll to soak a hit.</source>
        <translation>Ранений ждёт: {number}. За фишку можно бросить на поглощение.</translation>
    </message>
    <message>
        <source>Wrestle for it too</source>
        <translation>И вырвать щит</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Write off</source>
        <translation>Простить</translation>
    </message>
    <message>
        <source>Write something, or add a picture.</source>
        <translation>Напишите что-нибудь или добавьте картинку.</translation>
    </message>
    <message>
        <source>Write them off</source>
        <translation>Списать</translation>
    </message>
    <message>
        <source>Write what happens. Fights, journeys, advances, loans and divinations enter themselves.</source>
        <translation>Записывайте, что происходит. Бои, путешествия, повышения, долги и гадания попадут сюда сами.</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Yet to act:</source>
        <translation>Не ходили:</translation>
    </message>
    <message>
        <source>You play him.</source>
        <translation>Им ходите вы.</translation>
    </message>
    <message>
        <source>Your changes are kept in the app&apos;s own copy, and “Send to the GM” has them all.</source>
        <translation>Изменения сохранены в копии приложения, и «Отправить ведущему» передаст их все.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>a Club</source>
        <translation>трефы</translation>
    </message>
    <message>
        <source>a Wild Attack</source>
        <translation>яростный удар</translation>
    </message>
    <message>
        <source>a band</source>
        <translation>отряд</translation>
    </message>
    <message>
        <source>a file of that name is already there, and was left as it is</source>
        <translation>файл с таким именем уже есть, и он не тронут</translation>
    </message>
    <message>
        <source>a find</source>
        <translation>находка</translation>
    </message>
    <message>
        <source>a fire</source>
        <translation>костёр</translation>
    </message>
    <message>
        <source>a loss</source>
        <translation>поражение</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>a part of it, such as one picture, is larger than {megabytes} MB</source>
        <translation>одна из его частей, например картинка, больше {megabytes} МБ</translation>
    </message>
    <message>
        <source>a picture of {size} pixels is too large: the most is {most}, or as many in all</source>
        <translation>картинка {size} слишком велика: можно не больше {most} точек или столько же по площади</translation>
    </message>
    <message>
        <source>a run-up</source>
        <translation>разбег</translation>
    </message>
    <message>
        <source>a shot</source>
        <translation>выстрел</translation>
    </message>
    <message>
        <source>a stat block needs all five attributes with their dice, and it lacks: {names}</source>
        <translation>в блоке нужны все пять характеристик с кубиками, а здесь не хватает: {names}</translation>
    </message>
    <message>
        <source>a throw</source>
        <translation>метание</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>a touch</source>
        <translation>касание</translation>
    </message>
    <message>
        <source>a trait at {die}</source>
        <translation>параметр на {die}</translation>
    </message>
    <message>
        <source>a win</source>
        <translation>победа</translation>
    </message>
    <message>
        <source>a win {success}, with a raise {raised}</source>
        <translation>победа {success}, с подъёмом {raised}</translation>
    </message>
    <message numerus="yes">
        <source>a win, %n raise(s)</source>
        <translation>
            <numerusform>победа, %n подъём</numerusform>
            <numerusform>победа, %n подъёма</numerusform>
            <numerusform>победа, %n подъёмов</numerusform>
        </translation>
    </message>
    <message>
        <source>above d12</source>
        <translation>выше d12</translation>
    </message>
    <message>
        <source>add characters, fights and maps to a campaign, or read an exported one back</source>
        <translation>добавить в кампанию персонажей, бои и карты или прочитать её выгрузку</translation>
    </message>
    <message>
        <source>added</source>
        <translation>прибавка</translation>
    </message>
    <message>
        <source>added to Persuasion and Streetwise</source>
        <translation>к Убеждению и Уличному чутью</translation>
    </message>
    <message>
        <source>affordable</source>
        <translation>по карману</translation>
    </message>
    <message>
        <source>against {value}</source>
        <translation>против {value}</translation>
    </message>
    <message>
        <source>aiming</source>
        <translation>прицеливание</translation>
    </message>
    <message>
        <source>all chosen</source>
        <translation>выбраны</translation>
    </message>
    <message>
        <source>all spent</source>
        <translation>потрачены</translation>
    </message>
    <message>
        <source>always, or only when…</source>
        <translation>всегда или только когда…</translation>
    </message>
    <message>
        <source>an Arcane Background</source>
        <translation>мистический дар</translation>
    </message>
    <message>
        <source>and</source>
        <translation>и</translation>
    </message>
    <message>
        <source>and all after it</source>
        <translation>и все после неё</translation>
    </message>
    <message>
        <source>and end the phase</source>
        <translation>и завершить фазу</translation>
    </message>
    <message>
        <source>and harder each time</source>
        <translation>и с каждым разом труднее</translation>
    </message>
    <message>
        <source>and write a post</source>
        <translation>и составить пост</translation>
    </message>
    <message>
        <source>another Arcane Background</source>
        <translation>другой Мистический дар</translation>
    </message>
    <message>
        <source>another program has changed or replaced it, so no change can be made</source>
        <translation>другая программа изменила или заменила файл, поэтому изменения не записываются</translation>
    </message>
    <message>
        <source>another program is using it. Close it there, and try again</source>
        <translation>файл занят другой программой. Закройте его там и повторите</translation>
    </message>
    <message>
        <source>any number of times</source>
        <translation>сколько угодно раз</translation>
    </message>
    <message>
        <source>arms</source>
        <translation>руки</translation>
    </message>
    <message>
        <source>as JSON it would be past the limit of {megabytes} MB, and could not be read back. Save a copy instead</source>
        <translation>в JSON кампания превысит предел в {megabytes} МБ, и её нельзя будет прочитать обратно. Вместо этого сохраните копию</translation>
    </message>
    <message>
        <source>as far as he sees</source>
        <translation>в поле зрения</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>как обычно</translation>
    </message>
    <message>
        <source>at a limb</source>
        <translation>в конечность</translation>
    </message>
    <message>
        <source>at a small spot</source>
        <translation>в малую цель</translation>
    </message>
    <message>
        <source>at a tiny spot</source>
        <translation>в крошечную цель</translation>
    </message>
    <message>
        <source>at the head</source>
        <translation>в голову</translation>
    </message>
    <message>
        <source>attack</source>
        <comment>noun</comment>
        <translation>атака</translation>
    </message>
    <message>
        <source>awaits a soak</source>
        <translation>ждёт поглощения</translation>
    </message>
    <message>
        <source>barred</source>
        <translation>под запретом</translation>
    </message>
    <message>
        <source>base</source>
        <translation>основа</translation>
    </message>
    <message>
        <source>behind the shield {value}</source>
        <translation>за щитом {value}</translation>
    </message>
    <message>
        <source>being a Wild Card</source>
        <translation>быть дикой картой</translation>
    </message>
    <message>
        <source>being prepared</source>
        <translation>подготовка</translation>
    </message>
    <message>
        <source>body</source>
        <translation>в тело</translation>
    </message>
    <message>
        <source>by a loan</source>
        <translation>из-за займа</translation>
    </message>
    <message>
        <source>by an advance</source>
        <translation>за повышение</translation>
    </message>
    <message>
        <source>by standing order</source>
        <translation>по постоянной заявке</translation>
    </message>
    <message>
        <source>cannot help: untrained</source>
        <translation>не поможет: нет навыка</translation>
    </message>
    <message>
        <source>casts: {power}</source>
        <translation>колдует: {power}</translation>
    </message>
    <message>
        <source>chance {chance}</source>
        <translation>шанс {chance}</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>изменено</translation>
    </message>
    <message>
        <source>changed on both sides</source>
        <translation>изменено с обеих сторон</translation>
    </message>
    <message>
        <source>click a die to set it</source>
        <translation>щёлкните по кубику</translation>
    </message>
    <message>
        <source>close range</source>
        <translation>убойная дистанция</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>у.ед.</translation>
    </message>
    <message>
        <source>comes out of hiding</source>
        <translation>выходит из укрытия</translation>
    </message>
    <message>
        <source>common</source>
        <translation>общее</translation>
    </message>
    <message>
        <source>cost, range, duration</source>
        <translation>стоимость, дистанция, длительность</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>укрытие</translation>
    </message>
    <message>
        <source>critical failure</source>
        <translation>критический провал</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>урон</translation>
    </message>
    <message>
        <source>damage taken</source>
        <translation>полученный урон</translation>
    </message>
    <message>
        <source>damage {damage}</source>
        <translation>урон {damage}</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>повреждён</translation>
    </message>
    <message>
        <source>dark, −2</source>
        <translation>темнота, −2</translation>
    </message>
    <message>
        <source>darkness</source>
        <translation>темнота</translation>
    </message>
    <message>
        <source>day and night</source>
        <translation>днём и ночью</translation>
    </message>
    <message>
        <source>day {day}</source>
        <translation>день {day}</translation>
    </message>
    <message>
        <source>daylight</source>
        <translation>светло</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>погибает</translation>
    </message>
    <message>
        <source>debtor</source>
        <translation>должник</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>оборона</translation>
    </message>
    <message>
        <source>dice total {total}</source>
        <translation>сумма кубиков {total}</translation>
    </message>
    <message>
        <source>did not roll</source>
        <translation>без броска</translation>
    </message>
    <message>
        <source>die steps</source>
        <translation>ступени</translation>
    </message>
    <message>
        <source>dies in {time}</source>
        <translation>умрёт через {time}</translation>
    </message>
    <message>
        <source>dies within hours</source>
        <translation>жить осталось часы</translation>
    </message>
    <message>
        <source>dim, −1</source>
        <translation>сумерки, −1</translation>
    </message>
    <message>
        <source>draws: {item}</source>
        <translation>достаёт: {item}</translation>
    </message>
    <message>
        <source>dropped from Fatigue</source>
        <translation>без сил</translation>
    </message>
    <message>
        <source>e.g. {example}</source>
        <translation>напр. {example}</translation>
    </message>
    <message>
        <source>east</source>
        <translation>на восток</translation>
    </message>
    <message>
        <source>facing {facing}</source>
        <translation>смотрит {facing}</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>провал</translation>
    </message>
    <message>
        <source>falls {chance}</source>
        <translation>выбывает {chance}</translation>
    </message>
    <message>
        <source>figures in the way</source>
        <translation>фигуры на линии огня</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>окончен</translation>
    </message>
    <message>
        <source>fire, silver, or words of your own</source>
        <translation>огонь, серебро или свои слова</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>на ногах</translation>
    </message>
    <message>
        <source>for a Benny</source>
        <translation>за фишку</translation>
    </message>
    <message>
        <source>for a day</source>
        <translation>на сутки</translation>
    </message>
    <message>
        <source>for good</source>
        <translation>навсегда</translation>
    </message>
    <message>
        <source>for reference; click one to add meanings</source>
        <translation>для справки; щёлкните, чтобы вписать значения</translation>
    </message>
    <message>
        <source>for the GM to apply</source>
        <translation>применяет ведущий</translation>
    </message>
    <message>
        <source>for the rolls that the file does not list</source>
        <translation>для бросков, которых нет в файле</translation>
    </message>
    <message>
        <source>for {hours} h a day</source>
        <translation>по {hours} ч в день</translation>
    </message>
    <message>
        <source>free attacks and resisting</source>
        <translation>свободные атаки и сопротивление</translation>
    </message>
    <message>
        <source>from day {day}</source>
        <translation>с {day}-го дня</translation>
    </message>
    <message>
        <source>from {cell}</source>
        <translation>из клетки {cell}</translation>
    </message>
    <message>
        <source>frost of {degrees} °C</source>
        <translation>мороз {degrees} °C</translation>
    </message>
    <message>
        <source>ganging up</source>
        <translation>объединение сил</translation>
    </message>
    <message>
        <source>gets away, and is hidden</source>
        <translation>уходит и становится скрытым</translation>
    </message>
    <message>
        <source>goes to {cell}</source>
        <translation>идёт на {cell}</translation>
    </message>
    <message>
        <source>half rations</source>
        <translation>полпайка</translation>
    </message>
    <message>
        <source>half rations from day {day}</source>
        <translation>полпайка с {day}-го дня</translation>
    </message>
    <message>
        <source>harsh weather</source>
        <translation>непогода</translation>
    </message>
    <message>
        <source>has only {amount}</source>
        <translation>есть только {amount}</translation>
    </message>
    <message>
        <source>has {amount}</source>
        <translation>есть {amount}</translation>
    </message>
    <message>
        <source>head</source>
        <translation>голова</translation>
    </message>
    <message>
        <source>held</source>
        <translation>в захвате</translation>
    </message>
    <message>
        <source>help</source>
        <translation>помощь</translation>
    </message>
    <message>
        <source>help {bonus}</source>
        <translation>помощь {bonus}</translation>
    </message>
    <message>
        <source>helping</source>
        <translation>помогает</translation>
    </message>
    <message>
        <source>himself</source>
        <translation>на себя</translation>
    </message>
    <message>
        <source>hooked</source>
        <translation>зацеп</translation>
    </message>
    <message>
        <source>hooks {chance}</source>
        <translation>зацеп {chance}</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>конь</translation>
    </message>
    <message>
        <source>ignores shields</source>
        <translation>обходит щит</translation>
    </message>
    <message>
        <source>improvised weapon</source>
        <translation>подручное оружие</translation>
    </message>
    <message>
        <source>in hand</source>
        <translation>в руке</translation>
    </message>
    <message>
        <source>in the chest</source>
        <translation>в сундуке</translation>
    </message>
    <message>
        <source>in the pack</source>
        <translation>в мешке</translation>
    </message>
    <message>
        <source>in wall</source>
        <translation>в строю</translation>
    </message>
    <message>
        <source>into a melee</source>
        <translation>в схватку</translation>
    </message>
    <message>
        <source>is back</source>
        <translation>возвращается</translation>
    </message>
    <message>
        <source>is gone</source>
        <translation>исчезает</translation>
    </message>
    <message>
        <source>is to act</source>
        <translation>ждём хода</translation>
    </message>
    <message>
        <source>is to roll</source>
        <translation>ждём броска</translation>
    </message>
    <message>
        <source>it has been moved or deleted while open, so no change can be made</source>
        <translation>открытый файл переместили или удалили, поэтому изменения не записываются</translation>
    </message>
    <message>
        <source>it has more than {most} JSON values in one piece</source>
        <translation>в одной его части больше {most} значений JSON</translation>
    </message>
    <message>
        <source>it has more than {most} pieces of wall</source>
        <translation>в нём больше отрезков стен, чем {most}</translation>
    </message>
    <message>
        <source>it holds a fight, a map or a campaign, not one character</source>
        <translation>в нём бой, карта или кампания, а не один персонаж</translation>
    </message>
    <message>
        <source>it holds more than {most} stat blocks</source>
        <translation>в нём больше {most} блоков характеристик</translation>
    </message>
    <message>
        <source>it holds several characters; import it into a campaign</source>
        <translation>в нём несколько персонажей; импортируйте его в кампанию</translation>
    </message>
    <message>
        <source>it is a campaign; open it in the window</source>
        <translation>это кампания; откройте её в окне программы</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>это папка, а не файл</translation>
    </message>
    <message>
        <source>it is a whole campaign, which goes only into a new file, and by itself</source>
        <translation>это целая кампания: её можно импортировать только в новый файл и отдельно от прочего</translation>
    </message>
    <message>
        <source>it is already open in another Skjaldborg window on this computer (process {process})</source>
        <translation>файл уже открыт в другом окне Skjaldborg на этом компьютере (процесс {process})</translation>
    </message>
    <message>
        <source>it is damaged ({detail})</source>
        <translation>файл повреждён ({detail})</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>it is in UTF-8, but line {line} has a damaged character. Retype it and save the file again</source>
        <translation>он в UTF-8, но в строке {line} испорчен символ. Наберите его заново и сохраните файл</translation>
    </message>
    <message>
        <source>it is larger than {megabytes} MB</source>
        <translation>файл больше {megabytes} МБ</translation>
    </message>
    <message>
        <source>it is locked, and the lock does not say by whom. A crash may have left it</source>
        <translation>файл заблокирован, но неизвестно кем. Блокировка могла остаться после сбоя</translation>
    </message>
    <message>
        <source>it is neither a character file nor a stat block, which needs all five attributes with their dice</source>
        <translation>это не файл персонажа и не блок характеристик, в котором нужны все пять характеристик с кубиками</translation>
    </message>
    <message>
        <source>it is not a Skjaldborg campaign</source>
        <translation>это не кампания Skjaldborg</translation>
    </message>
    <message>
        <source>it is not a hero&apos;s character file</source>
        <translation>это не файл героя</translation>
    </message>
    <message>
        <source>it is not a picture that can be read</source>
        <translation>это не картинка, или её не прочесть</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>это не текстовый файл</translation>
    </message>
    <message>
        <source>it is not valid JSON ({detail})</source>
        <translation>это не JSON ({detail})</translation>
    </message>
    <message>
        <source>it is open on the computer “{name}”, or was not closed there</source>
        <translation>файл открыт на компьютере «{name}» или не был там закрыт</translation>
    </message>
    <message>
        <source>it is the file being read; name another for the result</source>
        <translation>это исходный файл; укажите для результата другой</translation>
    </message>
    <message>
        <source>it takes a number from 1 to {most}</source>
        <translation>нужно число от 1 до {most}</translation>
    </message>
    <message>
        <source>it was made by a newer Skjaldborg</source>
        <translation>файл создан более новой версией Skjaldborg</translation>
    </message>
    <message>
        <source>its last cell, or every cell</source>
        <translation>последняя клетка или все по порядку</translation>
    </message>
    <message>
        <source>its picture is larger than {megabytes} MB</source>
        <translation>его картинка больше {megabytes} МБ</translation>
    </message>
    <message>
        <source>its “image” is not a PNG, WebP or JPEG picture</source>
        <translation>его «image» — не картинка PNG, WebP или JPEG</translation>
    </message>
    <message>
        <source>keep up</source>
        <translation>держать</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>кг</translation>
    </message>
    <message>
        <source>legs</source>
        <translation>ноги</translation>
    </message>
    <message>
        <source>line {line} is not valid TOML ({detail})</source>
        <translation>строка {line} — не TOML ({detail})</translation>
    </message>
    <message>
        <source>load</source>
        <translation>перегрузка</translation>
    </message>
    <message>
        <source>loses the shield {chance}</source>
        <translation>теряет щит {chance}</translation>
    </message>
    <message>
        <source>lying down</source>
        <translation>лежит</translation>
    </message>
    <message>
        <source>meanings from the rules page</source>
        <translation>значения со страницы правил</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>вплотную</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>modifiers included</source>
        <translation>модификаторы учтены</translation>
    </message>
    <message>
        <source>natural armour</source>
        <translation>природная броня</translation>
    </message>
    <message>
        <source>needs {lacks}</source>
        <translation>нужно: {lacks}</translation>
    </message>
    <message>
        <source>never below 1</source>
        <translation>не меньше 1</translation>
    </message>
    <message>
        <source>next at {xp} XP</source>
        <translation>следующее при опыте {xp}</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>no care</source>
        <translation>без ухода</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>без вреда</translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation>без штрафа</translation>
    </message>
    <message>
        <source>no supplies</source>
        <translation>без бинтов и трав</translation>
    </message>
    <message>
        <source>no {name}</source>
        <translation>не иметь «{name}»</translation>
    </message>
    <message>
        <source>none</source>
        <comment>orders</comment>
        <translation>нет</translation>
    </message>
    <message>
        <source>none</source>
        <comment>shield</comment>
        <translation>нет</translation>
    </message>
    <message>
        <source>none from day {day}</source>
        <translation>нет с {day}-го дня</translation>
    </message>
    <message>
        <source>north</source>
        <translation>на север</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>на северо-восток</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>на северо-запад</translation>
    </message>
    <message>
        <source>not a skill of Deluxe</source>
        <translation>в Deluxe такого навыка нет</translation>
    </message>
    <message>
        <source>not of the age</source>
        <translation>не та эпоха</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>не разведано</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message>
        <source>nothing: it is thrown</source>
        <translation>ничем: его метают</translation>
    </message>
    <message>
        <source>of {limit} kg</source>
        <translation>из {limit} кг</translation>
    </message>
    <message>
        <source>off hand</source>
        <translation>вторая рука</translation>
    </message>
    <message>
        <source>on the ground</source>
        <translation>на земле</translation>
    </message>
    <message>
        <source>on the shield</source>
        <translation>в щит</translation>
    </message>
    <message>
        <source>on the ship</source>
        <translation>на корабле</translation>
    </message>
    <message>
        <source>once</source>
        <translation>один раз</translation>
    </message>
    <message>
        <source>once a rank</source>
        <translation>раз в ранг</translation>
    </message>
    <message>
        <source>only a touch</source>
        <translation>только касание</translation>
    </message>
    <message>
        <source>open the window, on that campaign, a player&apos;s hero, or the last one</source>
        <translation>открыть окно: с этой кампанией, героем игрока или последним файлом</translation>
    </message>
    <message>
        <source>opposing</source>
        <translation>противостоит</translation>
    </message>
    <message>
        <source>or</source>
        <translation>или</translation>
    </message>
    <message>
        <source>or a new Knowledge topic</source>
        <translation>или новая область Знания</translation>
    </message>
    <message>
        <source>or type the faces: {example}</source>
        <translation>или впишите, что выпало: {example}</translation>
    </message>
    <message>
        <source>or {value}</source>
        <translation>или {value}</translation>
    </message>
    <message>
        <source>other version</source>
        <translation>другая версия</translation>
    </message>
    <message>
        <source>out of sight now</source>
        <translation>сейчас не видно</translation>
    </message>
    <message>
        <source>out of the fight</source>
        <translation>вне боя</translation>
    </message>
    <message>
        <source>partly for the GM to apply</source>
        <translation>отчасти применяет ведущий</translation>
    </message>
    <message>
        <source>penalty {penalty}</source>
        <translation>штраф {penalty}</translation>
    </message>
    <message>
        <source>picks up: {item}</source>
        <translation>подбирает: {item}</translation>
    </message>
    <message>
        <source>pitch dark, −4</source>
        <translation>кромешная тьма, −4</translation>
    </message>
    <message>
        <source>play a fight file and print its log</source>
        <translation>сыграть файл боя и вывести журнал</translation>
    </message>
    <message>
        <source>play a fight file out many times</source>
        <translation>разыграть файл боя много раз</translation>
    </message>
    <message>
        <source>points</source>
        <translation>пункты</translation>
    </message>
    <message>
        <source>powers kept up</source>
        <translation>поддерживаемые силы</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>вывести JSON</translation>
    </message>
    <message>
        <source>print a character&apos;s numbers and problems</source>
        <translation>вывести числа персонажа и замечания</translation>
    </message>
    <message>
        <source>print a character, or every hero of a campaign, to a PDF</source>
        <translation>напечатать в PDF персонажа или всех героев кампании</translation>
    </message>
    <message>
        <source>print a fight file, or a campaign&apos;s fight, as a forum post</source>
        <translation>вывести файл боя или бой кампании как пост для форума</translation>
    </message>
    <message>
        <source>print a whole campaign as JSON</source>
        <translation>вывести всю кампанию в JSON</translation>
    </message>
    <message>
        <source>print only what the players may know</source>
        <translation>вывести только то, что можно знать игрокам</translation>
    </message>
    <message>
        <source>print the exact odds of an attack, after a fight file&apos;s steps</source>
        <translation>вывести точные шансы атаки после шагов из файла боя</translation>
    </message>
    <message>
        <source>prone</source>
        <translation>лёжа</translation>
    </message>
    <message>
        <source>pulls out of a shield: {item}</source>
        <translation>вытаскивает из щита: {item}</translation>
    </message>
    <message>
        <source>pulls out of his shield: {item}</source>
        <translation>вытаскивает из своего щита: {item}</translation>
    </message>
    <message>
        <source>raise</source>
        <translation>подъём</translation>
    </message>
    <message>
        <source>range</source>
        <translation>дистанция</translation>
    </message>
    <message>
        <source>rapid attack</source>
        <translation>быстрая атака</translation>
    </message>
    <message>
        <source>ring the die</source>
        <translation>обведите кубик</translation>
    </message>
    <message>
        <source>role-play</source>
        <translation>отыгрыш</translation>
    </message>
    <message>
        <source>roll, damage, range</source>
        <translation>бросок, урон, дистанция</translation>
    </message>
    <message>
        <source>rolls next</source>
        <translation>бросает следом</translation>
    </message>
    <message>
        <source>rough travel</source>
        <translation>тяжёлая дорога</translation>
    </message>
    <message>
        <source>row {line} of the map has “{value}”; use . # o ~</source>
        <translation>в строке {line} карты стоит «{value}»; допустимы . # o ~</translation>
    </message>
    <message>
        <source>row {line} of the map is not as long as the first</source>
        <translation>строка {line} карты не той длины, что первая</translation>
    </message>
    <message>
        <source>run</source>
        <translation>бег</translation>
    </message>
    <message>
        <source>run {dice}</source>
        <translation>бег {dice}</translation>
    </message>
    <message>
        <source>running</source>
        <translation>бег</translation>
    </message>
    <message>
        <source>runs towards {cell}</source>
        <translation>бежит к {cell}</translation>
    </message>
    <message>
        <source>several actions</source>
        <translation>мультидействие</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>в шоке</translation>
    </message>
    <message>
        <source>shakes off Shaken</source>
        <translation>выходит из шока</translation>
    </message>
    <message>
        <source>shakes off Shaken (for a Benny if the roll fails)</source>
        <translation>выходит из шока (при провале — за фишку)</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>щит</translation>
    </message>
    <message>
        <source>shield hit</source>
        <translation>в щит</translation>
    </message>
    <message>
        <source>shield holds</source>
        <translation>щит цел</translation>
    </message>
    <message>
        <source>shield splits</source>
        <translation>щит расколот</translation>
    </message>
    <message>
        <source>shield wall</source>
        <translation>стена щитов</translation>
    </message>
    <message>
        <source>shield {number}</source>
        <translation>щит {number}</translation>
    </message>
    <message>
        <source>shield&apos;s Durability: {number}</source>
        <translation>прочность щита: {number}</translation>
    </message>
    <message>
        <source>shielded</source>
        <translation>за щитом</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>выстрел</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>пропущен</translation>
    </message>
    <message>
        <source>soak</source>
        <translation>поглощение</translation>
    </message>
    <message>
        <source>soaking</source>
        <translation>поглощение</translation>
    </message>
    <message>
        <source>soaks all {all}, at least one {one}</source>
        <translation>поглотит все: {all}, хотя бы одно: {one}</translation>
    </message>
    <message>
        <source>soaks for a Benny</source>
        <translation>поглощает урон за фишку</translation>
    </message>
    <message>
        <source>something is named twice in “{key}”</source>
        <translation>в «{key}» что-то названо дважды</translation>
    </message>
    <message>
        <source>sound “{sound}”</source>
        <translation>звук «{sound}»</translation>
    </message>
    <message>
        <source>south</source>
        <translation>на юг</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>на юго-восток</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>на юго-запад</translation>
    </message>
    <message>
        <source>split</source>
        <translation>расколот</translation>
    </message>
    <message>
        <source>splits shields</source>
        <translation>рубит щиты</translation>
    </message>
    <message>
        <source>stays where he is</source>
        <translation>стоит на месте</translation>
    </message>
    <message>
        <source>sticks in shields</source>
        <translation>застревает в щите</translation>
    </message>
    <message>
        <source>storm</source>
        <translation>буря</translation>
    </message>
    <message>
        <source>stuck in it: {names}</source>
        <translation>застряло: {names}</translation>
    </message>
    <message>
        <source>stuck in it: {number}</source>
        <translation>застряло в нём: {number}</translation>
    </message>
    <message>
        <source>stuck weapons</source>
        <translation>застрявшее оружие</translation>
    </message>
    <message>
        <source>success</source>
        <translation>успех</translation>
    </message>
    <message>
        <source>success {success}, with a raise {raised}</source>
        <translation>успех {success}, с подъёмом {raised}</translation>
    </message>
    <message>
        <source>successes needed: {needed}; actions: {rounds}</source>
        <translation>нужно успехов: {needed}; действий: {rounds}</translation>
    </message>
    <message>
        <source>switched off by the GM</source>
        <translation>отключено ведущим</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>удалены</translation>
    </message>
    <message>
        <source>takes to flight</source>
        <translation>обращается в бегство</translation>
    </message>
    <message>
        <source>talk</source>
        <translation>разговор</translation>
    </message>
    <message>
        <source>the Drop</source>
        <translation>врасплох</translation>
    </message>
    <message>
        <source>the Edge {name}</source>
        <translation>грань «{name}»</translation>
    </message>
    <message>
        <source>the GM&apos;s own</source>
        <translation>запись ведущего</translation>
    </message>
    <message>
        <source>the GM&apos;s ruling</source>
        <translation>решение ведущего</translation>
    </message>
    <message>
        <source>the better argument</source>
        <translation>довод сильнее</translation>
    </message>
    <message>
        <source>the campaign has no encounters</source>
        <translation>в кампании нет боёв</translation>
    </message>
    <message>
        <source>the campaign has no heroes</source>
        <translation>в кампании нет героев</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>the map is over {most} cells a side</source>
        <translation>сторона карты больше {most} клеток</translation>
    </message>
    <message>
        <source>the other&apos;s roll</source>
        <translation>бросок соперника</translation>
    </message>
    <message>
        <source>the patient&apos;s wounds</source>
        <translation>ранения пациента</translation>
    </message>
    <message>
        <source>the power {name}</source>
        <translation>сила «{name}»</translation>
    </message>
    <message>
        <source>the rank of {rank}</source>
        <translation>ранг {rank}</translation>
    </message>
    <message>
        <source>the roll is awaited</source>
        <translation>ждём броска</translation>
    </message>
    <message>
        <source>the shield faces away</source>
        <translation>щит не прикрывает</translation>
    </message>
    <message>
        <source>the system reports: {detail}</source>
        <translation>система сообщает: {detail}</translation>
    </message>
    <message>
        <source>the target is prone</source>
        <translation>цель лежит</translation>
    </message>
    <message>
        <source>the target&apos;s Size</source>
        <translation>размер цели</translation>
    </message>
    <message>
        <source>there is no attribute or skill “{name}”</source>
        <translation>нет характеристики или навыка «{name}»</translation>
    </message>
    <message>
        <source>there is no encounter “{name}”; the newest are: {choices}</source>
        <translation>боя «{name}» нет; последние: {choices}</translation>
    </message>
    <message>
        <source>there is no figure “{name}”</source>
        <translation>нет фигуры «{name}»</translation>
    </message>
    <message>
        <source>there is no permission to use it, or it is read-only</source>
        <translation>нет прав доступа, или запись запрещена</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>нет такого файла или папки</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>не хватает памяти, чтобы его прочитать</translation>
    </message>
    <message>
        <source>this JSON is no character or map: it has neither the “attributes” of Savaged.us or Foundry, nor the “resolution” of Universal VTT</source>
        <translation>этот JSON — не персонаж и не карта: в нём нет ни «attributes» из Savaged.us или Foundry, ни «resolution» из Universal VTT</translation>
    </message>
    <message>
        <source>this window&apos;s version</source>
        <translation>версия из окна</translation>
    </message>
    <message>
        <source>throw</source>
        <comment>noun</comment>
        <translation>метание</translation>
    </message>
    <message>
        <source>to disarm</source>
        <translation>обезоружить</translation>
    </message>
    <message>
        <source>to give more</source>
        <translation>даст больше при</translation>
    </message>
    <message>
        <source>to the body</source>
        <translation>в тело</translation>
    </message>
    <message>
        <source>to the body, with a raise</source>
        <translation>в тело, с подъёмом</translation>
    </message>
    <message>
        <source>too little Strength</source>
        <translation>не хватает Силы</translation>
    </message>
    <message>
        <source>torso</source>
        <translation>торс</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>касание</translation>
    </message>
    <message>
        <source>trying on</source>
        <translation>примерка</translation>
    </message>
    <message>
        <source>two figures stand on {cell}</source>
        <translation>на {cell} стоят две фигуры</translation>
    </message>
    <message>
        <source>two hands</source>
        <translation>две руки</translation>
    </message>
    <message>
        <source>unarmed</source>
        <translation>без оружия</translation>
    </message>
    <message>
        <source>unarmed defender</source>
        <translation>безоружный противник</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>идёт</translation>
    </message>
    <message>
        <source>until healed</source>
        <translation>до выздоровления</translation>
    </message>
    <message>
        <source>until his turn</source>
        <translation>до его хода</translation>
    </message>
    <message>
        <source>until the fight ends</source>
        <translation>до конца боя</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>без навыка</translation>
    </message>
    <message>
        <source>up to {count}</source>
        <translation>до {count}</translation>
    </message>
    <message>
        <source>weak spot</source>
        <translation>уязвимое место</translation>
    </message>
    <message>
        <source>west</source>
        <translation>на запад</translation>
    </message>
    <message>
        <source>which fight of a campaign; the newest by default</source>
        <translation>какой бой кампании; по умолчанию последний</translation>
    </message>
    <message>
        <source>wild</source>
        <translation>дикий</translation>
    </message>
    <message>
        <source>wild d{sides}: {thrown}</source>
        <translation>дикий d{sides}: {thrown}</translation>
    </message>
    <message>
        <source>with 0 no card is dealt</source>
        <translation>при 0 карта не сдаётся</translation>
    </message>
    <message>
        <source>with shield</source>
        <translation>со щитом</translation>
    </message>
    <message>
        <source>with the flat</source>
        <translation>плашмя</translation>
    </message>
    <message>
        <source>with the heroes: {count}</source>
        <translation>вместе с героями: {count}</translation>
    </message>
    <message>
        <source>won a test of will</source>
        <translation>победа в поединке воли</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>надето</translation>
    </message>
    <message>
        <source>would be {penalty}</source>
        <translation>станет {penalty}</translation>
    </message>
    <message>
        <source>would leave {amount}</source>
        <translation>останется {amount}</translation>
    </message>
    <message>
        <source>wound</source>
        <translation>ранение</translation>
    </message>
    <message>
        <source>wounds</source>
        <translation>ранения</translation>
    </message>
    <message>
        <source>wounds can be healed for {time} more</source>
        <translation>раны можно лечить ещё {time}</translation>
    </message>
    <message>
        <source>wounds give no penalty</source>
        <translation>ранения не дают штрафа</translation>
    </message>
    <message>
        <source>wounds waiting: {number}</source>
        <translation>ждут поглощения: {number}</translation>
    </message>
    <message>
        <source>wounds {chance}</source>
        <translation>ранит {chance}</translation>
    </message>
    <message>
        <source>wounds: {number}</source>
        <translation>ранения: {number}</translation>
    </message>
    <message>
        <source>write it to this file</source>
        <translation>записать в этот файл</translation>
    </message>
    <message>
        <source>write run N as a fight file</source>
        <translation>записать прогон N как файл боя</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>{amount} found</source>
        <translation>{amount} добыто</translation>
    </message>
    <message>
        <source>{amount} from the chest</source>
        <translation>{amount} из сундука</translation>
    </message>
    <message>
        <source>{amount} from the sale</source>
        <translation>{amount} от продажи</translation>
    </message>
    <message>
        <source>{amount} in silver</source>
        <translation>{amount} серебром</translation>
    </message>
    <message>
        <source>{amount} is left over, and goes to the common chest.</source>
        <translation>Остаток {amount} идёт в общий сундук.</translation>
    </message>
    <message>
        <source>{amount} short</source>
        <translation>не хватает {amount}</translation>
    </message>
    <message>
        <source>{amount} short. Borrow?</source>
        <translation>Не хватает {amount}. Занять?</translation>
    </message>
    <message>
        <source>{amount} to start with</source>
        <translation>на старте {amount}</translation>
    </message>
    <message>
        <source>{amount}, which goes to the common chest.</source>
        <translation>{amount}, идёт в общий сундук.</translation>
    </message>
    <message>
        <source>{bonus} shield</source>
        <translation>{bonus} щит</translation>
    </message>
    <message>
        <source>{borrower} owes {amount}. Lender: {lender}.</source>
        <translation>{borrower}: долг {amount} у.ед. Заимодавец: {lender}.</translation>
    </message>
    <message>
        <source>{borrower} → {lender}: {amount} paid back</source>
        <translation>{borrower} → {lender}: возврат {amount}</translation>
    </message>
    <message>
        <source>{cell} is off the map</source>
        <translation>клетка {cell} за краем карты</translation>
    </message>
    <message>
        <source>{cost} PP</source>
        <translation>{cost} ПС</translation>
    </message>
    <message>
        <source>{cost} PP for each {time}</source>
        <translation>{cost} ПС за {time}</translation>
    </message>
    <message>
        <source>{cost} PP of {left}</source>
        <translation>{cost} ПС из {left}</translation>
    </message>
    <message>
        <source>{count} (now)</source>
        <translation>{count} (сейчас)</translation>
    </message>
    <message>
        <source>{count} XP to every hero</source>
        <translation>Опыт каждому герою: {count}</translation>
    </message>
    <message>
        <source>{count} h</source>
        <translation>{count} ч</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>осталось {count}</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} мин</translation>
    </message>
    <message>
        <source>{count} too many</source>
        <translation>лишних: {count}</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} {month} {year} г.</translation>
    </message>
    <message>
        <source>{dice} not in the post</source>
        <translation>{dice} нет в посте</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} из {total}</translation>
    </message>
    <message>
        <source>{foe}, from {cell}</source>
        <translation>{foe}, с клетки {cell}</translation>
    </message>
    <message>
        <source>{given}, and {count} for Hindrance points</source>
        <translation>{given} и ещё {count} за подвохи</translation>
    </message>
    <message>
        <source>{item} cannot be taken in hand.</source>
        <translation>{item}: это не взять в руки.</translation>
    </message>
    <message>
        <source>{item} is not for throwing.</source>
        <translation>{item}: это не метательное оружие.</translation>
    </message>
    <message>
        <source>{item} is not of the age (house rule 40).</source>
        <translation>{item}: не та эпоха (правило 40).</translation>
    </message>
    <message>
        <source>{item} lies too far away.</source>
        <translation>{item}: лежит слишком далеко.</translation>
    </message>
    <message>
        <source>{item} must be reloaded first.</source>
        <translation>{item}: сначала нужно перезарядить.</translation>
    </message>
    <message>
        <source>{item} sticks in it</source>
        <translation>{item} застревает в нём</translation>
    </message>
    <message>
        <source>{item} ×{count}</source>
        <translation>{item} ×{count}</translation>
    </message>
    <message>
        <source>{key} cannot be read ({detail})</source>
        <translation>{key} не читается ({detail})</translation>
    </message>
    <message>
        <source>{key} cannot be {value}</source>
        <translation>{key} не может быть {value}</translation>
    </message>
    <message>
        <source>{key} cannot be {value}; it is at least {least}, since lower ids are taken</source>
        <translation>{key} не может быть {value}; нужно не меньше {least}: меньшие номера заняты</translation>
    </message>
    <message>
        <source>{key} cannot be {value}; it is from {least} to {most}</source>
        <translation>{key} не может быть {value}; допустимо от {least} до {most}</translation>
    </message>
    <message>
        <source>{key} cannot be {value}; it is one of {choices}</source>
        <translation>{key} не может быть {value}; допустимо: {choices}</translation>
    </message>
    <message>
        <source>{key} has been edited. An import reads only “stored”, so make the change there or in the window</source>
        <translation>поле {key} исправлено вручную. Импорт читает только «stored», поэтому внесите правку там или в окне</translation>
    </message>
    <message>
        <source>{key} has {count}, and the most is {most}</source>
        <translation>в {key} их {count}, а можно не больше {most}</translation>
    </message>
    <message>
        <source>{key} is in no place, or in two</source>
        <translation>{key}: предмет нигде не лежит или лежит сразу в двух местах</translation>
    </message>
    <message>
        <source>{key} is missing</source>
        <translation>нет ключа {key}</translation>
    </message>
    <message>
        <source>{key} is not a known key</source>
        <translation>неизвестный ключ {key}</translation>
    </message>
    <message>
        <source>{key} names {value}, which is not in the file</source>
        <translation>{key} ссылается на {value}, но в файле этого нет</translation>
    </message>
    <message>
        <source>{key} takes exactly one of its kinds: {value}</source>
        <translation>в {key} нужен ровно один из вариантов: {value}</translation>
    </message>
    <message>
        <source>{key}: {value} is not a cell; write it as C4</source>
        <translation>{key}: {value} — не клетка; пишите как C4</translation>
    </message>
    <message>
        <source>{key}: {value} is not a conduct; write hold, keep-distance, flee-when-hurt, flee, or go-for: and a fighter</source>
        <translation>{key}: {value} — не поведение; напишите hold, keep-distance, flee-when-hurt, flee или go-for: и бойца</translation>
    </message>
    <message>
        <source>{key}: {value} is not a die; write d4, d6, d8, d10, d12 or d12+1</source>
        <translation>{key}: {value} — не кубик; пишите d4, d6, d8, d10, d12 или d12+1</translation>
    </message>
    <message>
        <source>{key}: {value} is not two cells side by side, as in C3-C4</source>
        <translation>{key}: {value} — не две соседние клетки; пишите как C3-C4</translation>
    </message>
    <message>
        <source>{key}: {value} is off the map</source>
        <translation>{key}: {value} — за краем карты</translation>
    </message>
    <message>
        <source>{key}: “{name}” is not in the catalogue</source>
        <translation>{key}: «{name}» нет в каталоге</translation>
    </message>
    <message>
        <source>{key}: “{name}” is not in the gear, or there is no hand for it</source>
        <translation>{key}: «{name}» нет в снаряжении, или не хватает руки</translation>
    </message>
    <message>
        <source>{lender} → {borrower}: a debt of {amount} is written off</source>
        <translation>{lender} → {borrower}: долг {amount} списан</translation>
    </message>
    <message>
        <source>{lender} → {borrower}: a loan of {amount}</source>
        <translation>{lender} → {borrower}: заём {amount}</translation>
    </message>
    <message>
        <source>{load} / {limit} kg</source>
        <translation>{load} / {limit} кг</translation>
    </message>
    <message>
        <source>{load} of {limit} kg</source>
        <translation>{load} из {limit} кг</translation>
    </message>
    <message>
        <source>{names} — {target}: a loss</source>
        <translation>{names} — {target}: проигрыш</translation>
    </message>
    <message>
        <source>{names} — {target}: a tie</source>
        <translation>{names} — {target}: ничья</translation>
    </message>
    <message>
        <source>{names} — {target}: a win</source>
        <translation>{names} — {target}: победа</translation>
    </message>
    <message numerus="yes">
        <source>{names} — {target}: a win with %n raise(s)</source>
        <translation>
            <numerusform>{names} — {target}: победа с %n подъёмом</numerusform>
            <numerusform>{names} — {target}: победа с %n подъёмами</numerusform>
            <numerusform>{names} — {target}: победа с %n подъёмами</numerusform>
        </translation>
    </message>
    <message>
        <source>{names}: {name}, a critical failure</source>
        <translation>{names}: {name}, критический провал</translation>
    </message>
    <message>
        <source>{names}: {name}, a failure</source>
        <translation>{names}: {name}, провал</translation>
    </message>
    <message>
        <source>{names}: {name}, a success</source>
        <translation>{names}: {name}, успех</translation>
    </message>
    <message numerus="yes">
        <source>{names}: {name}, a success with %n raise(s)</source>
        <translation>
            <numerusform>{names}: {name}, успех с %n подъёмом</numerusform>
            <numerusform>{names}: {name}, успех с %n подъёмами</numerusform>
            <numerusform>{names}: {name}, успех с %n подъёмами</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (копия)</translation>
    </message>
    <message>
        <source>{name} (from the GM)</source>
        <translation>{name} (от ведущего)</translation>
    </message>
    <message>
        <source>{name} (to the GM)</source>
        <translation>{name} (ведущему)</translation>
    </message>
    <message>
        <source>{name} at hand</source>
        <translation>{name} при себе</translation>
    </message>
    <message>
        <source>{name} can be taken only once a rank.</source>
        <translation>«{name}» можно брать только раз в ранг.</translation>
    </message>
    <message>
        <source>{name} cannot be raised above d12.</source>
        <translation>{name}: выше d12 поднять нельзя.</translation>
    </message>
    <message>
        <source>{name} cannot be raised: a Hindrance has lowered it for good.</source>
        <translation>{name}: снижено подвохом навсегда, поднять нельзя.</translation>
    </message>
    <message>
        <source>{name} cannot be taken twice.</source>
        <translation>«{name}» нельзя взять дважды.</translation>
    </message>
    <message>
        <source>{name} cannot be used: {why}. If a sync tool is still copying it, wait. This window&apos;s version is whole.</source>
        <translation>{name}: {why}. Если его ещё копирует программа синхронизации, подождите. Версия в этом окне цела.</translation>
    </message>
    <message>
        <source>{name} cannot start above d12.</source>
        <translation>{name}: при создании не выше d12.</translation>
    </message>
    <message>
        <source>{name} cannot take that. Write kinds of harm in words, with no numbers.</source>
        <translation>{name}: так нельзя. Пишите виды вреда словами, без чисел.</translation>
    </message>
    <message>
        <source>{name} costs {price} here, and {paid} in the file.</source>
        <translation>{name}: цена здесь {price}, а в файле {paid}.</translation>
    </message>
    <message>
        <source>{name} could not be opened, so this is the window&apos;s own version.</source>
        <translation>Не удалось открыть {name}, поэтому открыта версия из этого окна.</translation>
    </message>
    <message>
        <source>{name} gives Armor {armor}, as printed beside Toughness.</source>
        <translation>{name} даёт Броню {armor}, как указано при Стойкости.</translation>
    </message>
    <message>
        <source>{name} has been changed elsewhere. It holds all that this window has, and goes on from there.</source>
        <translation>Файл {name} изменили в другом месте. В нём есть всё, что есть в этом окне, и игра ушла дальше.</translation>
    </message>
    <message>
        <source>{name} has been replaced by a file that shares no history with this window&apos;s: another campaign, or one from an older Skjaldborg.</source>
        <translation>На месте {name} теперь файл, у которого нет общей истории с этим окном: другая кампания или файл из прежней версии Skjaldborg.</translation>
    </message>
    <message>
        <source>{name} has been replaced by a version that was played elsewhere. Each version has changes that the other lacks.</source>
        <translation>Файл {name} заменён версией, в которой играли в другом месте. В каждой из двух версий есть изменения, которых нет в другой.</translation>
    </message>
    <message>
        <source>{name} has been replaced by an older state of this campaign. It holds nothing new.</source>
        <translation>Файл {name} заменён более ранним состоянием этой кампании. Ничего нового в нём нет.</translation>
    </message>
    <message>
        <source>{name} has no such grade in the catalogue.</source>
        <translation>У подвоха «{name}» в каталоге нет такой степени.</translation>
    </message>
    <message>
        <source>{name} has no such grade.</source>
        <translation>У подвоха «{name}» нет такой степени.</translation>
    </message>
    <message>
        <source>{name} has no such sort.</source>
        <translation>{name}: такой разновидности нет.</translation>
    </message>
    <message>
        <source>{name} is held there by an advance, an Edge or a Hindrance. Change that first.</source>
        <translation>{name}: это задано повышением, гранью или подвохом. Сначала измените их.</translation>
    </message>
    <message>
        <source>{name} is not of the age.</source>
        <translation>{name}: не та эпоха.</translation>
    </message>
    <message>
        <source>{name} is not printed, and is taken as d4.</source>
        <translation>{name}: кубик не указан, взят d4.</translation>
    </message>
    <message>
        <source>{name} is still in use: {who}.</source>
        <translation>«{name}» ещё используется: {who}.</translation>
    </message>
    <message>
        <source>{name} lends him {amount}.</source>
        <translation>{name} даёт в долг {amount}.</translation>
    </message>
    <message>
        <source>{name} moves figures. Cast it on the board, or at someone with no sheet.</source>
        <translation>Сила «{name}» двигает фигуры. Примените её на поле или к тому, у кого нет листа.</translation>
    </message>
    <message>
        <source>{name} names no kind of harm, and so does nothing.</source>
        <translation>{name}: не указан вид вреда, поэтому особенность не действует.</translation>
    </message>
    <message>
        <source>{name} needs a trait or an Edge to be named.</source>
        <translation>{name}: нужно назвать параметр или грань.</translation>
    </message>
    <message>
        <source>{name} needs its weapon or trait, in brackets.</source>
        <translation>Для грани «{name}» укажите в скобках оружие или навык.</translation>
    </message>
    <message>
        <source>{name} needs {lacks}.</source>
        <translation>Для «{name}» нужно: {lacks}.</translation>
    </message>
    <message>
        <source>{name} of this grade is not of the age.</source>
        <translation>{name}: эта степень не для нашей эпохи.</translation>
    </message>
    <message>
        <source>{name} stands on {cell}, where nobody can</source>
        <translation>{name} стоит на {cell}, где встать нельзя</translation>
    </message>
    <message>
        <source>{name} takes a whole advance: it is new, or not below its attribute.</source>
        <translation>{name} занимает целое повышение: навык новый или не ниже своей характеристики.</translation>
    </message>
    <message>
        <source>{name} takes both hands, so his shield is not held and adds nothing to Parry.</source>
        <translation>{name} занимает обе руки, поэтому щит не в руке и Блока не даёт.</translation>
    </message>
    <message>
        <source>{name} will be kept up</source>
        <translation>{name}: сила будет поддерживаться</translation>
    </message>
    <message>
        <source>{name} will be let go</source>
        <translation>{name}: сила не будет поддерживаться</translation>
    </message>
    <message>
        <source>{name} {die} (now untrained)</source>
        <translation>{name} {die} (сейчас нет)</translation>
    </message>
    <message>
        <source>{name} {die} (now {has})</source>
        <translation>{name} {die} (сейчас {has})</translation>
    </message>
    <message>
        <source>{name} → {target}: comes to {total}</source>
        <translation>{name} → {target}: выходит {total}</translation>
    </message>
    <message>
        <source>{name}, disguised</source>
        <translation>{name}, почерк изменён</translation>
    </message>
    <message>
        <source>{name}: nothing comes of it</source>
        <translation>{name}: не вышло</translation>
    </message>
    <message>
        <source>{name}: the power works</source>
        <translation>{name}: сила действует</translation>
    </message>
    <message>
        <source>{name}: {names}</source>
        <translation>{name}: {names}</translation>
    </message>
    <message>
        <source>{name}: {trait} every {hours} h</source>
        <translation>{name}: {trait} каждые {hours} ч</translation>
    </message>
    <message>
        <source>{number} PP</source>
        <translation>{number} ПС</translation>
    </message>
    <message>
        <source>{person}, attitude: {attitudes}</source>
        <translation>{person}, отношение: {attitudes}</translation>
    </message>
    <message>
        <source>{price} coins · {kg} kg</source>
        <translation>{price} у.ед. · {kg} кг</translation>
    </message>
    <message>
        <source>{rank}, {xp} XP</source>
        <translation>{rank}, опыт {xp}</translation>
    </message>
    <message>
        <source>{reason} (the GM)</source>
        <translation>{reason} (ведущий)</translation>
    </message>
    <message>
        <source>{roll} and a wild d{sides}</source>
        <translation>{roll} и дикий d{sides}</translation>
    </message>
    <message>
        <source>{roll} · damage {damage}</source>
        <translation>{roll} · урон {damage}</translation>
    </message>
    <message>
        <source>{roll}, aces don&apos;t count</source>
        <translation>{roll} без взрывов</translation>
    </message>
    <message>
        <source>{roll}: not in the post</source>
        <translation>{roll}: нет в посте</translation>
    </message>
    <message>
        <source>{roll}: the player counts {theirs}, and the app {ours}.</source>
        <translation>{roll}: игрок считает {theirs}, а программа {ours}.</translation>
    </message>
    <message>
        <source>{seer} asks the runes: {text}</source>
        <translation>{seer} спрашивает руны: {text}</translation>
    </message>
    <message>
        <source>{shield}: Parry {parry} when in hand</source>
        <translation>{shield}: в руке даёт Блок {parry}</translation>
    </message>
    <message>
        <source>{start} and {end} are not side by side.</source>
        <translation>{start} и {end} — не соседние клетки.</translation>
    </message>
    <message>
        <source>{target} cannot be a target.</source>
        <translation>{target} не может быть целью.</translation>
    </message>
    <message>
        <source>{target} has no poison or heart attack to treat.</source>
        <translation>{target}: ни яда, ни приступа, лечить нечего.</translation>
    </message>
    <message>
        <source>{target} is Fearless.</source>
        <translation>{target} не знает страха.</translation>
    </message>
    <message>
        <source>{target} is Shaken</source>
        <translation>{target} в шоке</translation>
    </message>
    <message numerus="yes">
        <source>{target} is Shaken, with %n wound(s) waiting</source>
        <translation>
            <numerusform>{target}: шок, %n ранение ждёт</numerusform>
            <numerusform>{target}: шок, %n ранения ждут</numerusform>
            <numerusform>{target}: шок, %n ранений ждут</numerusform>
        </translation>
    </message>
    <message>
        <source>{target} is not bleeding out.</source>
        <translation>{target} не истекает кровью.</translation>
    </message>
    <message>
        <source>{target} is not helpless.</source>
        <translation>{target} ещё может защищаться.</translation>
    </message>
    <message>
        <source>{target} is pushed to {cell}</source>
        <translation>{target} отлетает на {cell}</translation>
    </message>
    <message>
        <source>{target} is tricked: Parry −2</source>
        <translation>{target} поддаётся на уловку: Блок −2</translation>
    </message>
    <message>
        <source>{target} is unharmed</source>
        <translation>{target}: без вреда</translation>
    </message>
    <message>
        <source>{target} is unmoved</source>
        <translation>{target} не поддаётся</translation>
    </message>
    <message>
        <source>{target} wins the contest; now {who} is hooked</source>
        <translation>{target} пересиливает; теперь под зацепом {who}</translation>
    </message>
    <message>
        <source>{target}: Power Points lost</source>
        <translation>{target}: потеря пунктов силы</translation>
    </message>
    <message>
        <source>{target}: does the helm take it? On a 2 it does</source>
        <translation>{target}: попало ли в шлем? При 2 — да</translation>
    </message>
    <message>
        <source>{target}: the shield faces away</source>
        <translation>{target}: щит смотрит в другую сторону</translation>
    </message>
    <message>
        <source>{target}: the shield is split!</source>
        <translation>{target}: щит расколот!</translation>
    </message>
    <message>
        <source>{target}: the shield&apos;s Durability {before} → {after}</source>
        <translation>{target}: Прочность щита {before} → {after}</translation>
    </message>
    <message>
        <source>{target}: thrown how far?</source>
        <translation>{target}: далеко ли отбросит?</translation>
    </message>
    <message>
        <source>{target}: thrown which way?</source>
        <translation>{target}: в какую сторону отбросит?</translation>
    </message>
    <message>
        <source>{target}: {item} sticks in the shield, whose bonus is now {bonus}</source>
        <translation>{target}: в щите застревает {item}, бонус щита теперь {bonus}</translation>
    </message>
    <message>
        <source>{title}: a Club. The roll is harder, and a failure ruins the task</source>
        <translation>{title}: трефы. Бросок труднее, а провал погубит всё дело</translation>
    </message>
    <message>
        <source>{title}: click the target. Ctrl+click adds others first; Esc cancels.</source>
        <translation>{title}: щёлкните по цели. Других целей добавит Ctrl+щелчок, Esc отменит.</translation>
    </message>
    <message>
        <source>{title}: done. Successes: {score} of {other}</source>
        <translation>{title}: удалось. Успехов: {score} из {other}</translation>
    </message>
    <message>
        <source>{title}: ruined by a complication. Successes: {score} of {other}</source>
        <translation>{title}: осложнение погубило дело. Успехов: {score} из {other}</translation>
    </message>
    <message>
        <source>{title}: successes {score} of {other}, after action {round} of {rounds}</source>
        <translation>{title}: успехов {score} из {other}, сделано действий {round} из {rounds}</translation>
    </message>
    <message>
        <source>{title}: the card&apos;s suit, where 1 is a Club</source>
        <translation>{title}: масть карты, 1 — трефы</translation>
    </message>
    <message>
        <source>{title}: the file has another</source>
        <translation>{title}: в файле иначе</translation>
    </message>
    <message>
        <source>{title}: time has run out. Successes: {score} of {other}</source>
        <translation>{title}: время вышло. Успехов: {score} из {other}</translation>
    </message>
    <message>
        <source>{title}: {ours}. In the file: {theirs}</source>
        <translation>{title}: {ours}. В файле: {theirs}</translation>
    </message>
    <message>
        <source>{title}: {score} to {other}, after round {round} of {rounds}</source>
        <translation>{title}: счёт {score}:{other} после раунда {round} из {rounds}</translation>
    </message>
    <message>
        <source>{title}: {score} to {other}. About what was asked, at a price</source>
        <translation>{title}: счёт {score}:{other}. Просьбу исполнят, но не даром</translation>
    </message>
    <message>
        <source>{title}: {score} to {other}. Nothing is settled</source>
        <translation>{title}: счёт {score}:{other}. Ничего не решено</translation>
    </message>
    <message>
        <source>{title}: {score} to {other}. The least help, and grudgingly</source>
        <translation>{title}: счёт {score}:{other}. Помогут нехотя и самую малость</translation>
    </message>
    <message>
        <source>{title}: {score} to {other}. The other side has the better of it</source>
        <translation>{title}: счёт {score}:{other}. Верх взяла другая сторона</translation>
    </message>
    <message>
        <source>{title}: {score} to {other}. Won over, with more than was asked</source>
        <translation>{title}: счёт {score}:{other}. Убедили: дадут больше, чем просили</translation>
    </message>
    <message>
        <source>{trait}, before advances</source>
        <translation>{trait} до повышений</translation>
    </message>
    <message>
        <source>{trait}, or Fatigue that stays until you take it off the sheet.</source>
        <translation>{trait}; при провале усталость, пока вы не снимете её с листа.</translation>
    </message>
    <message>
        <source>{trait}, or a level of Fatigue.</source>
        <translation>{trait}; при провале уровень усталости.</translation>
    </message>
    <message>
        <source>{trait}, or a level of Fatigue. Nobody drops from it.</source>
        <translation>{trait}; при провале уровень усталости. С ног это не валит.</translation>
    </message>
    <message>
        <source>{trait}, or a level of Fatigue. One who drops has a few rounds to live.</source>
        <translation>{trait}; при провале уровень усталости. Кто выбился из сил, тому жить несколько раундов.</translation>
    </message>
    <message>
        <source>{trait}, or a level of Fatigue. One whom the cold has felled rolls for his life.</source>
        <translation>{trait}; при провале уровень усталости. Кого холод уже свалил, тот при провале умирает.</translation>
    </message>
    <message>
        <source>{trait}. A failure is hours of sleep, a success minutes, and a raise Fatigue.</source>
        <translation>{trait}. Провал — сон на часы, успех — на минуты, подъём — усталость.</translation>
    </message>
    <message>
        <source>{trait}. A failure is minutes of paralysis, a success rounds, and a raise Fatigue.</source>
        <translation>{trait}. Провал — паралич на минуты, успех — на раунды, подъём — усталость.</translation>
    </message>
    <message>
        <source>{trait}. A failure kills unless treated; a success is a wound and Exhaustion.</source>
        <translation>{trait}. Провал без лечения убивает; успех — ранение и усталость 2.</translation>
    </message>
    <message>
        <source>{when}, as this computer last had it</source>
        <translation>{when}, последнее состояние на этом компьютере</translation>
    </message>
    <message>
        <source>{when}, without the log and the undo history</source>
        <translation>{when}, без журнала и истории отмен</translation>
    </message>
    <message>
        <source>{who} (hidden)</source>
        <translation>{who} (скрыт)</translation>
    </message>
    <message>
        <source>{who} acts after {target}</source>
        <translation>{who} не успевает: раньше действует {target}</translation>
    </message>
    <message>
        <source>{who} acts before {target}</source>
        <translation>{who} успевает раньше, чем {target}</translation>
    </message>
    <message numerus="yes">
        <source>{who} and %n more</source>
        <translation>
            <numerusform>{who} и ещё %n</numerusform>
            <numerusform>{who} и ещё %n</numerusform>
            <numerusform>{who} и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} and {target} act together</source>
        <translation>{who} и {target} действуют одновременно</translation>
    </message>
    <message>
        <source>{who} asks: “{text}”</source>
        <translation>{who} спрашивает: «{text}»</translation>
    </message>
    <message>
        <source>{who} begins the turn</source>
        <translation>{who} начинает ход</translation>
    </message>
    <message>
        <source>{who} breaks free</source>
        <translation>{who} вырывается</translation>
    </message>
    <message>
        <source>{who} breaks off the divination</source>
        <translation>{who} прерывает гадание</translation>
    </message>
    <message>
        <source>{who} buys {item}</source>
        <translation>{who} покупает: {item}</translation>
    </message>
    <message>
        <source>{who} can be no more tired ({name})</source>
        <translation>{who}: усталость больше не растёт ({name})</translation>
    </message>
    <message>
        <source>{who} cannot act or move: {name}.</source>
        <translation>{who} не может ни действовать, ни двигаться: {name}.</translation>
    </message>
    <message>
        <source>{who} cannot be wounded by that: {name}</source>
        <translation>{who}: этим не ранить ({name})</translation>
    </message>
    <message>
        <source>{who} cannot defend by standing order. {why}</source>
        <translation>{who}: уйти в оборону по постоянной заявке нельзя. {why}</translation>
    </message>
    <message>
        <source>{who} cannot get to {cell}.</source>
        <translation>{who} не может дойти до {cell}.</translation>
    </message>
    <message>
        <source>{who} cannot have two parts in one check.</source>
        <translation>{who} не может участвовать в одной проверке дважды.</translation>
    </message>
    <message>
        <source>{who} cannot help without the skill: {name}</source>
        <translation>{who} не может помочь без навыка: {name}</translation>
    </message>
    <message>
        <source>{who} cannot lend {name}: it must be a Combat Edge of a rank below the caster&apos;s.</source>
        <translation>{who} не может дать грань «{name}»: нужна боевая грань рангом ниже заклинателя.</translation>
    </message>
    <message>
        <source>{who} cannot make it out</source>
        <translation>{who} не может разобрать надпись</translation>
    </message>
    <message>
        <source>{who} cannot pull out {item}</source>
        <translation>{who} не может вытащить: {item}</translation>
    </message>
    <message>
        <source>{who} cannot run any more this turn.</source>
        <translation>{who} больше не может бежать в этот ход.</translation>
    </message>
    <message>
        <source>{who} casts {name} for {cost} PP</source>
        <translation>{who} колдует: {name}, {cost} ПС</translation>
    </message>
    <message>
        <source>{who} changes his plan. {why}</source>
        <translation>{who} меняет замысел. {why}</translation>
    </message>
    <message>
        <source>{who} collapses: a heart attack</source>
        <translation>{who} падает: сердечный приступ</translation>
    </message>
    <message>
        <source>{who} comes into view on {cell}</source>
        <translation>{who} показывается на {cell}</translation>
    </message>
    <message>
        <source>{who} comes out of hiding</source>
        <translation>{who} выходит из укрытия</translation>
    </message>
    <message>
        <source>{who} comes round</source>
        <translation>{who} приходит в себя</translation>
    </message>
    <message>
        <source>{who} comes to no harm ({name})</source>
        <translation>{who} выдерживает ({name})</translation>
    </message>
    <message>
        <source>{who} comes up on {cell}</source>
        <translation>{who} выходит из-под земли на {cell}</translation>
    </message>
    <message>
        <source>{who} declares: “{text}”</source>
        <translation>{who} заявляет: «{text}»</translation>
    </message>
    <message>
        <source>{who} defends: Parry +2</source>
        <translation>{who} обороняется: Блок +2</translation>
    </message>
    <message>
        <source>{who} dies ({name})</source>
        <translation>{who} умирает ({name})</translation>
    </message>
    <message>
        <source>{who} disguises the hand</source>
        <translation>{who} меняет почерк</translation>
    </message>
    <message>
        <source>{who} does not act in this phase.</source>
        <translation>{who} в этой фазе не действует.</translation>
    </message>
    <message>
        <source>{who} does not attack with the other hand, so the first attack was due its −2</source>
        <translation>{who} не атакует второй рукой, так что первой атаке полагался штраф −2</translation>
    </message>
    <message>
        <source>{who} does not have {name}.</source>
        <translation>{who}: на листе нет «{name}».</translation>
    </message>
    <message>
        <source>{who} does not hold that.</source>
        <translation>{who} этого не держит.</translation>
    </message>
    <message>
        <source>{who} does not lose the thread</source>
        <translation>{who} не теряет сосредоточенности</translation>
    </message>
    <message>
        <source>{who} draws {item}</source>
        <translation>{who} достаёт: {item}</translation>
    </message>
    <message>
        <source>{who} drops from Fatigue</source>
        <translation>{who} падает от усталости</translation>
    </message>
    <message>
        <source>{who} drops from Fatigue ({name})</source>
        <translation>{who} падает без сил ({name})</translation>
    </message>
    <message>
        <source>{who} drops prone</source>
        <translation>{who} ложится</translation>
    </message>
    <message>
        <source>{who} drops {item}</source>
        <translation>{who} бросает на землю: {item}</translation>
    </message>
    <message>
        <source>{who} fails to disguise the hand</source>
        <translation>{who} не может изменить почерк</translation>
    </message>
    <message>
        <source>{who} finds the way taken, and stops on {cell}</source>
        <translation>{who}: путь занят, остановка на {cell}</translation>
    </message>
    <message>
        <source>{who} follows nobody</source>
        <translation>{who} теперь без вожака</translation>
    </message>
    <message>
        <source>{who} follows: {leader}</source>
        <translation>{who}: вожак — {leader}</translation>
    </message>
    <message>
        <source>{who} gains a Benny</source>
        <translation>{who} получает фишку</translation>
    </message>
    <message>
        <source>{who} gets past Conceal Arcana</source>
        <translation>{who} пробивает скрывающие чары</translation>
    </message>
    <message>
        <source>{who} gets worse: one more wound</source>
        <translation>{who}: стало хуже, ещё одно ранение</translation>
    </message>
    <message>
        <source>{who} goes berserk</source>
        <translation>{who} впадает в ярость</translation>
    </message>
    <message>
        <source>{who} goes on Full Defense</source>
        <translation>{who} уходит в глухую оборону</translation>
    </message>
    <message>
        <source>{who} goes out of sight, last seen on {cell}</source>
        <translation>{who} скрывается из виду у {cell}</translation>
    </message>
    <message>
        <source>{who} goes under the ground</source>
        <translation>{who} уходит под землю</translation>
    </message>
    <message>
        <source>{who} has already begun this turn.</source>
        <translation>{who}: ход уже начат.</translation>
    </message>
    <message>
        <source>{who} has already done that this turn.</source>
        <translation>{who}: это действие в этот ход уже было.</translation>
    </message>
    <message>
        <source>{who} has already had a try with these wounds.</source>
        <translation>{who}: попытка с этими ранениями уже была.</translation>
    </message>
    <message>
        <source>{who} has already used some of this turn, and that takes all of it.</source>
        <translation>{who}: на это нужен весь ход, а он уже начат.</translation>
    </message>
    <message>
        <source>{who} has fled</source>
        <translation>{who}: бегство</translation>
    </message>
    <message>
        <source>{who} has hits that wait to be settled.</source>
        <translation>{who}: есть неразобранные попадания.</translation>
    </message>
    <message>
        <source>{who} has made no declaration, and so spends no Benny out of turn.</source>
        <translation>{who}: без заявки фишку в чужой ход тратить нельзя.</translation>
    </message>
    <message>
        <source>{who} has no Benny.</source>
        <translation>{who}: нет фишек.</translation>
    </message>
    <message>
        <source>{who} has no Edge that gives Bennies to {target}.</source>
        <translation>{who} → {target}: нет грани, чтобы отдать фишку.</translation>
    </message>
    <message>
        <source>{who} has no action left. Several are declared before the first.</source>
        <translation>{who}: действий не осталось. Несколько действий заявляют до первого.</translation>
    </message>
    <message>
        <source>{who} has no call to do that now.</source>
        <translation>{who}: сейчас это не нужно.</translation>
    </message>
    <message>
        <source>{who} has no luck</source>
        <translation>{who}: не повезло</translation>
    </message>
    <message>
        <source>{who} has no such thing.</source>
        <translation>{who}: такой вещи нет.</translation>
    </message>
    <message>
        <source>{who} has no waiting hits.</source>
        <translation>{who}: ждущих попаданий нет.</translation>
    </message>
    <message>
        <source>{who} has no wound from the last hour, which is when Healing helps.</source>
        <translation>{who}: Лечение помогает лишь в первый час, а свежих ранений нет.</translation>
    </message>
    <message>
        <source>{who} has no wounds.</source>
        <translation>{who}: ранений нет.</translation>
    </message>
    <message>
        <source>{who} has not posted, so a standing order applies</source>
        <translation>{who}: поста нет, действует постоянная заявка</translation>
    </message>
    <message>
        <source>{who} has nothing stuck in the shield.</source>
        <translation>{who}: в щите ничего не застряло.</translation>
    </message>
    <message>
        <source>{who} has nothing that can wound {target}.</source>
        <translation>{who} → {target}: ранить такого нечем.</translation>
    </message>
    <message>
        <source>{who} has nothing to shoot or throw.</source>
        <translation>{who}: нечем стрелять и нечего метать.</translation>
    </message>
    <message>
        <source>{who} has nothing to shoot: no {item}.</source>
        <translation>{who}: нечем стрелять ({item}).</translation>
    </message>
    <message>
        <source>{who} has only just gone under, and comes up next turn.</source>
        <translation>{who} выйдет из-под земли только в следующий ход.</translation>
    </message>
    <message>
        <source>{who} has the mad Joker!</source>
        <translation>{who}: безумный джокер!</translation>
    </message>
    <message>
        <source>{who} has {left} Pace left, and that path costs {cost}.</source>
        <translation>{who}: от Шага осталось {left}, а путь стоит {cost}.</translation>
    </message>
    <message>
        <source>{who} has {left} Pace left, and the distance is {distance}.</source>
        <translation>{who}: от Шага осталось {left}, а расстояние {distance}.</translation>
    </message>
    <message>
        <source>{who} has {left} Power Points, and that takes {cost}.</source>
        <translation>{who}: пунктов силы {left}, а нужно {cost}.</translation>
    </message>
    <message>
        <source>{who} heals nothing</source>
        <translation>{who}: раны не затягиваются</translation>
    </message>
    <message>
        <source>{who} heals; wounds left: {count}</source>
        <translation>{who} поправляется; осталось ранений: {count}</translation>
    </message>
    <message>
        <source>{who} helps: +{count}</source>
        <translation>{who} помогает: +{count}</translation>
    </message>
    <message>
        <source>{who} holds no shield.</source>
        <translation>{who} без щита.</translation>
    </message>
    <message>
        <source>{who} is Exhausted ({name}): −2 to trait rolls</source>
        <translation>{who} изнемогает ({name}): −2 к проверкам</translation>
    </message>
    <message>
        <source>{who} is Exhausted: −2 to trait rolls</source>
        <translation>{who} в изнеможении: −2 к проверкам</translation>
    </message>
    <message>
        <source>{who} is Fatigued ({name}): −1 to trait rolls</source>
        <translation>{who} устаёт ({name}): −1 к проверкам</translation>
    </message>
    <message>
        <source>{who} is Fatigued: −1 to trait rolls</source>
        <translation>{who} устаёт: −1 к проверкам</translation>
    </message>
    <message>
        <source>{who} is Illiterate.</source>
        <translation>{who} не знает грамоты.</translation>
    </message>
    <message>
        <source>{who} is Shaken, and may only move.</source>
        <translation>{who} в шоке и может только двигаться.</translation>
    </message>
    <message>
        <source>{who} is Shaken. A minute is enough to recover.</source>
        <translation>{who} в шоке. Чтобы оправиться, хватит минуты.</translation>
    </message>
    <message>
        <source>{who} is a Wild Card</source>
        <translation>{who} — дикая карта</translation>
    </message>
    <message>
        <source>{who} is a captive</source>
        <translation>{who} в плену</translation>
    </message>
    <message>
        <source>{who} is a kind of foe, and has no fate of his own.</source>
        <translation>{who} — образец противника, своей судьбы у него нет.</translation>
    </message>
    <message>
        <source>{who} is a kind, and is copied</source>
        <translation>{who} — образец: на поле выходят копии</translation>
    </message>
    <message>
        <source>{who} is a player&apos;s hero, and no roll changes his mind.</source>
        <translation>{who} — герой игрока, и броском его не переубедить.</translation>
    </message>
    <message>
        <source>{who} is already in play, so things are sold and not returned.</source>
        <translation>{who} уже в игре: вещи теперь продают, а не возвращают.</translation>
    </message>
    <message>
        <source>{who} is already on the board.</source>
        <translation>{who} уже на поле.</translation>
    </message>
    <message>
        <source>{who} is an Extra</source>
        <translation>{who} — экстра</translation>
    </message>
    <message>
        <source>{who} is asleep.</source>
        <translation>{who} спит.</translation>
    </message>
    <message>
        <source>{who} is awarded a Benny</source>
        <translation>{who} получает фишку от ведущего</translation>
    </message>
    <message>
        <source>{who} is back in the fight</source>
        <translation>{who} снова в строю</translation>
    </message>
    <message>
        <source>{who} is berserk, and cannot do what takes focus.</source>
        <translation>{who} в ярости и не может сосредоточиться.</translation>
    </message>
    <message>
        <source>{who} is bleeding out</source>
        <translation>{who} истекает кровью</translation>
    </message>
    <message>
        <source>{who} is bound fast, and must break the bonds first.</source>
        <translation>{who} в путах: сначала их надо порвать.</translation>
    </message>
    <message>
        <source>{who} is carried from the field</source>
        <translation>{who} покидает поле боя на чужих руках</translation>
    </message>
    <message>
        <source>{who} is dead</source>
        <translation>{who} умирает</translation>
    </message>
    <message>
        <source>{who} is dead, and would be placed as a body.</source>
        <translation>{who} уже не в живых: на поле ляжет тело.</translation>
    </message>
    <message>
        <source>{who} is deep in a divination.</source>
        <translation>{who} гадает и ничего не замечает.</translation>
    </message>
    <message>
        <source>{who} is deleted</source>
        <translation>Удаление: {who}</translation>
    </message>
    <message>
        <source>{who} is done</source>
        <translation>{who} заканчивает ход</translation>
    </message>
    <message>
        <source>{who} is dying, and will not last so long untreated.</source>
        <translation>{who} умирает и без лечения столько не протянет.</translation>
    </message>
    <message>
        <source>{who} is given {item}</source>
        <translation>{who} получает: {item}</translation>
    </message>
    <message>
        <source>{who} is hidden from the players</source>
        <translation>{who}: фигура скрыта от игроков</translation>
    </message>
    <message>
        <source>{who} is hurled {facing}</source>
        <translation>{who} отлетает {facing}</translation>
    </message>
    <message>
        <source>{who} is in a running fight: {fight}.</source>
        <translation>{who} сейчас в бою: {fight}.</translation>
    </message>
    <message>
        <source>{who} is in a running fight: {fight}. Do it on the board.</source>
        <translation>{who} сейчас в бою: {fight}. Сделайте это на поле.</translation>
    </message>
    <message>
        <source>{who} is in melee, and cannot shoot.</source>
        <translation>{who} в ближнем бою и стрелять не может.</translation>
    </message>
    <message>
        <source>{who} is knocked prone</source>
        <translation>{who} падает с ног</translation>
    </message>
    <message numerus="yes">
        <source>{who} is left with %n wound(s)</source>
        <translation>
            <numerusform>{who} выходит из боя с %n ранением</numerusform>
            <numerusform>{who} выходит из боя с %n ранениями</numerusform>
            <numerusform>{who} выходит из боя с %n ранениями</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} is marked Shaken</source>
        <translation>{who}: отмечен шок</translation>
    </message>
    <message>
        <source>{who} is marked not Shaken</source>
        <translation>{who}: шок снят ведущим</translation>
    </message>
    <message>
        <source>{who} is marked not prone</source>
        <translation>{who}: отметка «лежит» снята</translation>
    </message>
    <message>
        <source>{who} is marked out of the fight</source>
        <translation>{who}: вне боя по решению ведущего</translation>
    </message>
    <message>
        <source>{who} is marked prone</source>
        <translation>{who}: отметка «лежит»</translation>
    </message>
    <message>
        <source>{who} is no better</source>
        <translation>{who}: лучше не стало</translation>
    </message>
    <message>
        <source>{who} is no help</source>
        <translation>{who}: помочь не вышло</translation>
    </message>
    <message>
        <source>{who} is no longer Shaken</source>
        <translation>{who} выходит из шока</translation>
    </message>
    <message>
        <source>{who} is no longer Shaken, but cannot act this turn</source>
        <translation>{who} выходит из шока, но в этот ход не действует</translation>
    </message>
    <message>
        <source>{who} is no longer on Hold</source>
        <translation>{who} больше не наготове</translation>
    </message>
    <message>
        <source>{who} is no skald, and cannot disguise a hand.</source>
        <translation>{who} не скальд и изменить почерк не может.</translation>
    </message>
    <message>
        <source>{who} is not Shaken.</source>
        <translation>{who} не в шоке.</translation>
    </message>
    <message>
        <source>{who} is not holding {target}.</source>
        <translation>{who} → {target}: захвата нет.</translation>
    </message>
    <message>
        <source>{who} is not in the running fight with the others: {fight}. Roll for each side apart.</source>
        <translation>{who} не участвует в бою, где сейчас остальные: {fight}. Бросьте за них отдельно.</translation>
    </message>
    <message>
        <source>{who} is not on Hold.</source>
        <translation>{who} не наготове.</translation>
    </message>
    <message>
        <source>{who} is not under the ground.</source>
        <translation>{who} не под землёй.</translation>
    </message>
    <message>
        <source>{who} is noted as dead</source>
        <translation>{who}: отмечена гибель</translation>
    </message>
    <message>
        <source>{who} is on Hold</source>
        <translation>{who} ждёт наготове</translation>
    </message>
    <message>
        <source>{who} is one of the heroes.</source>
        <translation>{who} — из числа героев.</translation>
    </message>
    <message>
        <source>{who} is out of the fight</source>
        <translation>{who} выбывает из боя</translation>
    </message>
    <message>
        <source>{who} is out of the fight.</source>
        <translation>{who} вне боя.</translation>
    </message>
    <message>
        <source>{who} is placed as himself, as he now is.</source>
        <translation>{who} выйдет на поле в нынешнем состоянии.</translation>
    </message>
    <message>
        <source>{who} is placed on {cell}</source>
        <translation>{who} встаёт на {cell}</translation>
    </message>
    <message>
        <source>{who} is proof against that: {name}</source>
        <translation>{who}: это не действует ({name})</translation>
    </message>
    <message>
        <source>{who} is put on the foes&apos; side</source>
        <translation>{who} теперь на стороне противников</translation>
    </message>
    <message>
        <source>{who} is put on the party&apos;s side</source>
        <translation>{who} теперь на стороне партии</translation>
    </message>
    <message>
        <source>{who} is refreshed, and not Shaken</source>
        <translation>{who} приободряется, шока нет</translation>
    </message>
    <message>
        <source>{who} is remembered from one meeting to the next</source>
        <translation>{who} теперь сохраняется от встречи к встрече</translation>
    </message>
    <message>
        <source>{who} is set on {cell}, facing {facing}</source>
        <translation>{who}: перестановка на {cell}, лицом {facing}</translation>
    </message>
    <message>
        <source>{who} is shown to the players</source>
        <translation>{who}: фигура открыта игрокам</translation>
    </message>
    <message>
        <source>{who} is spared</source>
        <translation>{who} получает пощаду</translation>
    </message>
    <message>
        <source>{who} is still Shaken</source>
        <translation>{who} остаётся в шоке</translation>
    </message>
    <message>
        <source>{who} is stunned, and cannot shake off Shaken</source>
        <translation>{who} не может выйти из шока: оглушение</translation>
    </message>
    <message>
        <source>{who} is turned {facing}</source>
        <translation>{who}: разворот {facing}</translation>
    </message>
    <message>
        <source>{who} is under {name}</source>
        <translation>{who}: действует «{name}»</translation>
    </message>
    <message>
        <source>{who} is waiting for a roll. Answer the open question first.</source>
        <translation>{who} ждёт броска. Сначала ответьте на открытый вопрос.</translation>
    </message>
    <message>
        <source>{who} is with the party</source>
        <translation>{who} идёт с героями</translation>
    </message>
    <message>
        <source>{who} is {amount} short.</source>
        <translation>{who}: не хватает {amount}.</translation>
    </message>
    <message>
        <source>{who} keeps calm</source>
        <translation>{who} сдерживается</translation>
    </message>
    <message>
        <source>{who} keeps hold of the weapon</source>
        <translation>{who} удерживает оружие</translation>
    </message>
    <message>
        <source>{who} keeps the earlier roll</source>
        <translation>{who} оставляет прежний бросок</translation>
    </message>
    <message>
        <source>{who} keeps up {name} for {count} PP</source>
        <translation>{who} поддерживает «{name}» за {count} ПС</translation>
    </message>
    <message>
        <source>{who} lacks what the divination needs.</source>
        <translation>{who}: для гадания не всё готово.</translation>
    </message>
    <message>
        <source>{who} leaves the board</source>
        <translation>{who} уходит с поля</translation>
    </message>
    <message>
        <source>{who} lets the free attack pass</source>
        <translation>{who} пропускает свободную атаку</translation>
    </message>
    <message>
        <source>{who} lets the turn pass.</source>
        <translation>{who} пропускает ход.</translation>
    </message>
    <message>
        <source>{who} loses the powers that were kept up</source>
        <translation>{who} теряет поддерживаемые силы</translation>
    </message>
    <message>
        <source>{who} loses the shield</source>
        <translation>{who} теряет щит</translation>
    </message>
    <message>
        <source>{who} loses {count} PP</source>
        <translation>{who} теряет {count} ПС</translation>
    </message>
    <message>
        <source>{who} moves to {cell}.</source>
        <translation>{who} идёт на {cell}.</translation>
    </message>
    <message>
        <source>{who} moves {start} → {end}</source>
        <translation>{who} идёт {start} → {end}</translation>
    </message>
    <message>
        <source>{who} must begin the turn first: there is a roll to make.</source>
        <translation>{who}: сначала начните ход, нужен бросок.</translation>
    </message>
    <message>
        <source>{who} must first roll for his life.</source>
        <translation>{who}: сначала проверьте, жив ли.</translation>
    </message>
    <message>
        <source>{who} names a thing: {item}</source>
        <translation>{who} даёт вещи имя: {item}</translation>
    </message>
    <message>
        <source>{who} panics, and ends up on {cell}</source>
        <translation>{who} в панике оказывается на {cell}</translation>
    </message>
    <message>
        <source>{who} picks up {item}</source>
        <translation>{who} подбирает: {item}</translation>
    </message>
    <message>
        <source>{who} pulls out {item}</source>
        <translation>{who} вытаскивает: {item}</translation>
    </message>
    <message>
        <source>{who} pulls out {item}, which falls to the ground</source>
        <translation>{who} вытаскивает и роняет: {item}</translation>
    </message>
    <message>
        <source>{who} puts in the common chest: {item}</source>
        <translation>{who} кладёт в общий сундук: {item}</translation>
    </message>
    <message>
        <source>{who} puts out the light: {item}</source>
        <translation>{who} гасит огонь: {item}</translation>
    </message>
    <message>
        <source>{who} puts {amount} in the common chest</source>
        <translation>{who} кладёт в общий сундук {amount}</translation>
    </message>
    <message>
        <source>{who} reads: “{text}”</source>
        <translation>{who} читает: «{text}»</translation>
    </message>
    <message>
        <source>{who} recovers ({name}), and is still Exhausted</source>
        <translation>{who} приходит в себя ({name}): усталость 2</translation>
    </message>
    <message>
        <source>{who} recovers ({name}), and is still Fatigued</source>
        <translation>{who} набирается сил ({name}): усталость 1</translation>
    </message>
    <message>
        <source>{who} recovers ({name}): no Fatigue is left</source>
        <translation>{who} набирается сил ({name}): усталости нет</translation>
    </message>
    <message>
        <source>{who} regains {count} PP</source>
        <translation>{who} восстанавливает {count} ПС</translation>
    </message>
    <message>
        <source>{who} reloads</source>
        <translation>{who} перезаряжает</translation>
    </message>
    <message>
        <source>{who} returns {item}</source>
        <translation>{who} возвращает в лавку: {item}</translation>
    </message>
    <message numerus="yes">
        <source>{who} runs: %n more cell(s)</source>
        <translation>
            <numerusform>{who} бежит: ещё %n клетка</numerusform>
            <numerusform>{who} бежит: ещё %n клетки</numerusform>
            <numerusform>{who} бежит: ещё %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} sells {item}</source>
        <translation>{who} продаёт: {item}</translation>
    </message>
    <message numerus="yes">
        <source>{who} sleeps for %n hour(s)</source>
        <translation>
            <numerusform>{who} проспит %n час</numerusform>
            <numerusform>{who} проспит %n часа</numerusform>
            <numerusform>{who} проспит %n часов</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} slips away from: {names}</source>
        <translation>{who} ускользает. Не успевают ударить: {names}</translation>
    </message>
    <message numerus="yes">
        <source>{who} soaks %n wound(s)</source>
        <translation>
            <numerusform>{who} поглощает %n ранение</numerusform>
            <numerusform>{who} поглощает %n ранения</numerusform>
            <numerusform>{who} поглощает %n ранений</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} soaks it all, and is not Shaken</source>
        <translation>{who} поглощает весь урон, шока нет</translation>
    </message>
    <message>
        <source>{who} spends a Benny as declared: “{text}”</source>
        <translation>{who} тратит фишку по заявке: «{text}»</translation>
    </message>
    <message>
        <source>{who} spends a Benny on another try: {name}</source>
        <translation>{who} тратит фишку на переброс: {name}</translation>
    </message>
    <message>
        <source>{who} spends a Benny, and is no longer Shaken</source>
        <translation>{who} тратит фишку и выходит из шока</translation>
    </message>
    <message>
        <source>{who} splits off another swarm: {target}</source>
        <translation>{who} делится надвое: {target}</translation>
    </message>
    <message>
        <source>{who} stands up</source>
        <translation>{who} встаёт</translation>
    </message>
    <message>
        <source>{who} strikes a light: {item}</source>
        <translation>{who} зажигает огонь: {item}</translation>
    </message>
    <message>
        <source>{who} strikes fear</source>
        <translation>{who} наводит страх</translation>
    </message>
    <message>
        <source>{who} struggles with the bonds</source>
        <translation>{who} рвёт путы</translation>
    </message>
    <message>
        <source>{who} swarms over: {names}</source>
        <translation>{who} облепляет и кусает: {names}</translation>
    </message>
    <message>
        <source>{who} swings blindly</source>
        <translation>{who} бьёт не глядя</translation>
    </message>
    <message numerus="yes">
        <source>{who} takes %n wound(s)</source>
        <translation>
            <numerusform>{who} получает %n ранение</numerusform>
            <numerusform>{who} получает %n ранения</numerusform>
            <numerusform>{who} получает %n ранений</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} takes from the common chest: {item}</source>
        <translation>{who} берёт из общего сундука: {item}</translation>
    </message>
    <message>
        <source>{who} takes it</source>
        <translation>Берёт {who}</translation>
    </message>
    <message>
        <source>{who} takes {amount} from the common chest</source>
        <translation>{who} берёт из общего сундука {amount}</translation>
    </message>
    <message>
        <source>{who} takes {item}</source>
        <translation>{who} забирает: {item}</translation>
    </message>
    <message>
        <source>{who} throws away {item}</source>
        <translation>{who} выбрасывает: {item}</translation>
    </message>
    <message>
        <source>{who} tries in vain</source>
        <translation>{who}: не выходит</translation>
    </message>
    <message>
        <source>{who} tries to end the rage</source>
        <translation>{who} пытается унять ярость</translation>
    </message>
    <message>
        <source>{who} turns {facing}</source>
        <translation>{who} поворачивается {facing}</translation>
    </message>
    <message>
        <source>{who} was only stunned, and gets up</source>
        <translation>{who} приходит в себя и встаёт</translation>
    </message>
    <message numerus="yes">
        <source>{who} will be ill for %n day(s)</source>
        <translation>
            <numerusform>{who} проболеет %n день</numerusform>
            <numerusform>{who} проболеет %n дня</numerusform>
            <numerusform>{who} проболеет %n дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} will die in %n hour(s) without relief ({name})</source>
        <translation>
            <numerusform>{who} без помощи умрёт через %n час ({name})</numerusform>
            <numerusform>{who} без помощи умрёт через %n часа ({name})</numerusform>
            <numerusform>{who} без помощи умрёт через %n часов ({name})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} will die in %n round(s) unless treated</source>
        <translation>
            <numerusform>{who} без лечения умрёт через %n раунд</numerusform>
            <numerusform>{who} без лечения умрёт через %n раунда</numerusform>
            <numerusform>{who} без лечения умрёт через %n раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>{who} will live</source>
        <translation>{who} выживет</translation>
    </message>
    <message>
        <source>{who} will not heal that: {name}</source>
        <translation>{who}: эта рана не затянется ({name})</translation>
    </message>
    <message>
        <source>{who} withdraws “{text}”</source>
        <translation>{who} снимает заявку «{text}»</translation>
    </message>
    <message>
        <source>{who} → {target}: Healing</source>
        <translation>{who} → {target}: Лечение</translation>
    </message>
    <message>
        <source>{who} → {target}: a Benny</source>
        <translation>{who} → {target}: фишка</translation>
    </message>
    <message>
        <source>{who} → {target}: a breath weapon</source>
        <translation>{who} → {target}: удар дыханием</translation>
    </message>
    <message>
        <source>{who} → {target}: a finishing blow</source>
        <translation>{who} → {target}: добивание</translation>
    </message>
    <message>
        <source>{who} → {target}: a free attack ({item})</source>
        <translation>{who} → {target}: свободная атака ({item})</translation>
    </message>
    <message>
        <source>{who} → {target}: a further blow, {total} against {needed}</source>
        <translation>{who} → {target}: ещё удар, {total} против {needed}</translation>
    </message>
    <message>
        <source>{who} → {target}: a hit</source>
        <translation>{who} → {target}: в тело</translation>
    </message>
    <message>
        <source>{who} → {target}: a hit with a raise</source>
        <translation>{who} → {target}: в тело, с подъёмом</translation>
    </message>
    <message>
        <source>{who} → {target}: a miss</source>
        <translation>{who} → {target}: мимо</translation>
    </message>
    <message>
        <source>{who} → {target}: a stray hit</source>
        <translation>{who} → {target}: случайная жертва</translation>
    </message>
    <message>
        <source>{who} → {target}: a touch</source>
        <translation>{who} → {target}: касание</translation>
    </message>
    <message>
        <source>{who} → {target}: attack</source>
        <translation>{who} → {target}: атака</translation>
    </message>
    <message>
        <source>{who} → {target}: damage</source>
        <translation>{who} → {target}: урон</translation>
    </message>
    <message>
        <source>{who} → {target}: damage to the shield</source>
        <translation>{who} → {target}: урон щиту</translation>
    </message>
    <message>
        <source>{who} → {target}: free attack</source>
        <translation>{who} → {target}: свободная атака</translation>
    </message>
    <message>
        <source>{who} → {target}: goes for this one</source>
        <translation>{who} → {target}: выбирает своей целью</translation>
    </message>
    <message>
        <source>{who} → {target}: held fast</source>
        <translation>{who} → {target}: захват удался</translation>
    </message>
    <message>
        <source>{who} → {target}: hits the shield</source>
        <translation>{who} → {target}: в щит</translation>
    </message>
    <message>
        <source>{who} → {target}: hook</source>
        <translation>{who} → {target}: зацеп</translation>
    </message>
    <message>
        <source>{who} → {target}: shoots ({item})</source>
        <translation>{who} → {target}: выстрел ({item})</translation>
    </message>
    <message>
        <source>{who} → {target}: strikes ({item})</source>
        <translation>{who} → {target}: удар ({item})</translation>
    </message>
    <message>
        <source>{who} → {target}: takes aim</source>
        <translation>{who} → {target}: прицеливание</translation>
    </message>
    <message>
        <source>{who} → {target}: tends the wounds</source>
        <translation>{who} → {target}: перевязка</translation>
    </message>
    <message>
        <source>{who} → {target}: the hook misses</source>
        <translation>{who} → {target}: зацеп не удался</translation>
    </message>
    <message>
        <source>{who} → {target}: the shield is hooked</source>
        <translation>{who} → {target}: щит зацеплен</translation>
    </message>
    <message>
        <source>{who} → {target}: throws ({item})</source>
        <translation>{who} → {target}: метание ({item})</translation>
    </message>
    <message>
        <source>{who} → {target}: unheard from below?</source>
        <translation>{who} → {target}: неслышно из-под земли?</translation>
    </message>
    <message>
        <source>{who} → {target}: wins the test of will, +2 next time</source>
        <translation>{who} → {target}: победа в поединке воли, +2 к следующему действию</translation>
    </message>
    <message>
        <source>{who} → {target}: {contest}</source>
        <translation>{who} → {target}: {contest}</translation>
    </message>
    <message>
        <source>{who} → {target}: {item}</source>
        <translation>{who} → {target}: {item}</translation>
    </message>
    <message>
        <source>{who}, advance {number}: {name}</source>
        <translation>{who}, повышение {number}: {name}</translation>
    </message>
    <message numerus="yes">
        <source>{who}: %n Hindrance point(s) on funds</source>
        <translation>
            <numerusform>{who}: %n пункт подвохов на деньги</numerusform>
            <numerusform>{who}: %n пункта подвохов на деньги</numerusform>
            <numerusform>{who}: %n пунктов подвохов на деньги</numerusform>
        </translation>
    </message>
    <message>
        <source>{who}: Bennies set to {count}</source>
        <translation>{who}: фишек теперь {count}</translation>
    </message>
    <message>
        <source>{who}: Fatigue set to {count}</source>
        <translation>{who}: усталость теперь {count}</translation>
    </message>
    <message>
        <source>{who}: Full Defense</source>
        <translation>{who}: глухая оборона</translation>
    </message>
    <message>
        <source>{who}: Incapacitation</source>
        <translation>{who}: при смерти</translation>
    </message>
    <message>
        <source>{who}: Parry is at least {count}</source>
        <translation>{who}: Блок не ниже {count}</translation>
    </message>
    <message>
        <source>{who}: Power Points set to {count}</source>
        <translation>{who}: пунктов силы теперь {count}</translation>
    </message>
    <message>
        <source>{who}: Power Surge</source>
        <translation>{who}: прилив силы</translation>
    </message>
    <message>
        <source>{who}: Regeneration</source>
        <translation>{who}: регенерация</translation>
    </message>
    <message>
        <source>{who}: a Benny, with Bad Luck</source>
        <translation>{who}: достанется ли фишка (Неудачливый)</translation>
    </message>
    <message>
        <source>{who}: a loan of {amount} stays open, outside the party</source>
        <translation>{who}: долг {amount} остаётся, вне партии</translation>
    </message>
    <message>
        <source>{who}: a new name</source>
        <translation>{who}: новое имя</translation>
    </message>
    <message>
        <source>{who}: a problem is allowed</source>
        <translation>{who}: разрешено ведущим</translation>
    </message>
    <message>
        <source>{who}: a second Benny</source>
        <translation>{who}: вторая фишка</translation>
    </message>
    <message>
        <source>{who}: add {name}</source>
        <translation>{who}: + {name}</translation>
    </message>
    <message>
        <source>{who}: advance {number}</source>
        <translation>{who}: повышение {number}</translation>
    </message>
    <message>
        <source>{who}: advance {number} is struck out</source>
        <translation>{who}: повышение {number} вычеркнуто</translation>
    </message>
    <message>
        <source>{who}: alive or dead?</source>
        <translation>{who}: жизнь или смерть?</translation>
    </message>
    <message>
        <source>{who}: allowances withdrawn</source>
        <translation>{who}: разрешения отозваны</translation>
    </message>
    <message>
        <source>{who}: backlash, Shaken</source>
        <translation>{who}: откат, шок</translation>
    </message>
    <message>
        <source>{who}: bleeding out</source>
        <translation>{who}: кровотечение</translation>
    </message>
    <message>
        <source>{who}: break the bonds</source>
        <translation>{who}: порвать путы</translation>
    </message>
    <message>
        <source>{who}: cast the runes</source>
        <translation>{who}: гадание</translation>
    </message>
    <message>
        <source>{who}: cheat death on a 2</source>
        <translation>{who}: обмануть смерть, нужно 2</translation>
    </message>
    <message>
        <source>{who}: disguise the hand</source>
        <translation>{who}: изменить почерк</translation>
    </message>
    <message>
        <source>{who}: dive in cleanly</source>
        <translation>{who}: чисто войти в воду</translation>
    </message>
    <message>
        <source>{who}: end the rage</source>
        <translation>{who}: унять ярость</translation>
    </message>
    <message>
        <source>{who}: fear</source>
        <translation>{who}: страх</translation>
    </message>
    <message>
        <source>{who}: fights as usual</source>
        <translation>{who}: сражается как обычно</translation>
    </message>
    <message>
        <source>{who}: flees</source>
        <translation>{who}: спасается бегством</translation>
    </message>
    <message>
        <source>{who}: flees when hurt</source>
        <translation>{who}: сбежит, если достанется</translation>
    </message>
    <message>
        <source>{who}: for how long? ({name})</source>
        <translation>{who}: надолго ли? ({name})</translation>
    </message>
    <message>
        <source>{who}: get past Conceal Arcana</source>
        <translation>{who}: перебороть скрывающие чары</translation>
    </message>
    <message>
        <source>{who}: helping, {name}</source>
        <translation>{who}: помощь, {name}</translation>
    </message>
    <message>
        <source>{who}: holds this place</source>
        <translation>{who}: держит место</translation>
    </message>
    <message>
        <source>{who}: initiative</source>
        <translation>{who}: инициатива</translation>
    </message>
    <message>
        <source>{who}: keep calm</source>
        <translation>{who}: сдержать ярость</translation>
    </message>
    <message>
        <source>{who}: keep hold of the weapon</source>
        <translation>{who}: удержать оружие</translation>
    </message>
    <message>
        <source>{who}: keep the contact</source>
        <translation>{who}: удержать контакт</translation>
    </message>
    <message>
        <source>{who}: keep up the powers</source>
        <translation>{who}: удержать силы</translation>
    </message>
    <message>
        <source>{who}: keeps his distance</source>
        <translation>{who}: держит дистанцию</translation>
    </message>
    <message>
        <source>{who}: natural healing</source>
        <translation>{who}: выздоровление</translation>
    </message>
    <message>
        <source>{who}: no fate is noted</source>
        <translation>{who}: судьба не отмечена</translation>
    </message>
    <message>
        <source>{who}: pull out {item}</source>
        <translation>{who}: вытащить ({item})</translation>
    </message>
    <message>
        <source>{who}: read the runes</source>
        <translation>{who}: чтение рун</translation>
    </message>
    <message>
        <source>{who}: remove {name}</source>
        <translation>{who}: − {name}</translation>
    </message>
    <message>
        <source>{who}: resist</source>
        <translation>{who}: сопротивление</translation>
    </message>
    <message>
        <source>{who}: run</source>
        <translation>{who}: бег</translation>
    </message>
    <message>
        <source>{who}: shake off Shaken</source>
        <translation>{who}: выход из шока</translation>
    </message>
    <message>
        <source>{who}: slip away</source>
        <translation>{who}: разрыв дистанции</translation>
    </message>
    <message numerus="yes">
        <source>{who}: soak %n wound(s)</source>
        <translation>
            <numerusform>{who}: поглотить %n ранение</numerusform>
            <numerusform>{who}: поглотить %n ранения</numerusform>
            <numerusform>{who}: поглотить %n ранений</numerusform>
        </translation>
    </message>
    <message>
        <source>{who}: stay alive in the cold</source>
        <translation>{who}: не замёрзнуть насмерть</translation>
    </message>
    <message>
        <source>{who}: the Fright Table</source>
        <translation>{who}: таблица ужаса</translation>
    </message>
    <message>
        <source>{who}: the GM adds {name}</source>
        <translation>{who}: ведущий накладывает «{name}»</translation>
    </message>
    <message>
        <source>{who}: the GM settles the waiting hits</source>
        <translation>{who}: ведущий разбирает ждущие попадания</translation>
    </message>
    <message>
        <source>{who}: the GM&apos;s own modifiers</source>
        <translation>{who}: модификаторы ведущего</translation>
    </message>
    <message>
        <source>{who}: the debt is paid</source>
        <translation>{who}: долг уплачен</translation>
    </message>
    <message>
        <source>{who}: the debt stands</source>
        <translation>{who}: долг в силе</translation>
    </message>
    <message>
        <source>{who}: the description</source>
        <translation>{who}: описание</translation>
    </message>
    <message>
        <source>{who}: the injury</source>
        <translation>{who}: увечье</translation>
    </message>
    <message>
        <source>{who}: the next hit now only Shakes</source>
        <translation>{who}: следующее попадание теперь даёт лишь шок</translation>
    </message>
    <message>
        <source>{who}: the notes</source>
        <translation>{who}: заметки</translation>
    </message>
    <message>
        <source>{who}: the order lapses ({name}). {why}</source>
        <translation>{who}: приказ не выполнен ({name}). {why}</translation>
    </message>
    <message>
        <source>{who}: the player&apos;s nicks are noted</source>
        <translation>{who}: ники игрока записаны</translation>
    </message>
    <message>
        <source>{who}: the portrait</source>
        <translation>{who}: портрет</translation>
    </message>
    <message>
        <source>{who}: the purse changes by {amount}</source>
        <translation>{who}: кошель меняется на {amount}</translation>
    </message>
    <message>
        <source>{who}: the sheet is taken from a file</source>
        <translation>{who}: лист обновлён из файла</translation>
    </message>
    <message>
        <source>{who}: the shield faces away from: {names}</source>
        <translation>{who}: щит не прикрывает. Сбоку или сзади: {names}</translation>
    </message>
    <message>
        <source>{who}: the standing orders are changed</source>
        <translation>{who}: постоянные заявки изменены</translation>
    </message>
    <message>
        <source>{who}: well</source>
        <translation>{who} — в порядке</translation>
    </message>
    <message>
        <source>{who}: who is hit? {names}</source>
        <translation>{who}: в кого попало? {names}</translation>
    </message>
    <message>
        <source>{who}: withstand it ({name})</source>
        <translation>{who}: устоять ({name})</translation>
    </message>
    <message>
        <source>{who}: wounds set to {count}</source>
        <translation>{who}: ранений теперь {count}</translation>
    </message>
    <message>
        <source>{who}: wrestle for the shield</source>
        <translation>{who}: борьба за щит</translation>
    </message>
    <message>
        <source>{who}: {count} XP</source>
        <translation>{who}: опыт {count}</translation>
    </message>
    <message>
        <source>{who}: {item}, Durability set to {count}</source>
        <translation>{who}: {item}, Прочность теперь {count}</translation>
    </message>
    <message>
        <source>{who}: {item}, {place}</source>
        <translation>{who}: {item}, {place}</translation>
    </message>
    <message>
        <source>{who}: {name}</source>
        <translation>{who}: {name}</translation>
    </message>
    <message>
        <source>{who}: {name} ends</source>
        <translation>{who}: «{name}» больше не действует</translation>
    </message>
    <message>
        <source>{who}: {name} has no marks now</source>
        <translation>{who}: {name}, особого вида вреда больше нет</translation>
    </message>
    <message>
        <source>{who}: {name} is marked as {marks}</source>
        <translation>{who}: {name}, вид вреда — {marks}</translation>
    </message>
    <message>
        <source>{who}: {name} {die}</source>
        <translation>{who}: {name} {die}</translation>
    </message>
    <message numerus="yes">
        <source>{who}: {name}, %n hour(s)</source>
        <translation>
            <numerusform>{who}: {name}, %n час</numerusform>
            <numerusform>{who}: {name}, %n часа</numerusform>
            <numerusform>{who}: {name}, %n часов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {name}, %n minute(s)</source>
        <translation>
            <numerusform>{who}: {name}, %n минута</numerusform>
            <numerusform>{who}: {name}, %n минуты</numerusform>
            <numerusform>{who}: {name}, %n минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: {name}, %n round(s)</source>
        <translation>
            <numerusform>{who}: {name}, %n раунд</numerusform>
            <numerusform>{who}: {name}, %n раунда</numerusform>
            <numerusform>{who}: {name}, %n раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>{who}: {name}, {lasts}</source>
        <translation>{who}: {name}, {lasts}</translation>
    </message>
    <message>
        <source>{width}×{height} cells. Lengths of wall: {walls}. Doors: {doors}. Windows: {windows}.</source>
        <translation>Клеток: {width}×{height}. Отрезков стен: {walls}. Дверей: {doors}. Окон: {windows}.</translation>
    </message>
    <message>
        <source>“{line}” cannot be read for certain. Type the faces.</source>
        <translation>«{line}» не читается однозначно. Впишите, что выпало.</translation>
    </message>
    <message>
        <source>“{line}” is not the roll that is asked for.</source>
        <translation>«{line}» — не тот бросок, который нужен.</translation>
    </message>
    <message>
        <source>“{name}” in the file differs from the campaign&apos;s. Each keeps its own numbers.</source>
        <translation>Запись «{name}» в файле не такая, как в кампании. Каждая сохранит свои числа.</translation>
    </message>
    <message>
        <source>“{name}” in the file differs from the campaign&apos;s. The campaign&apos;s stands.</source>
        <translation>Запись «{name}» в файле не такая, как в кампании. Действует запись кампании.</translation>
    </message>
    <message>
        <source>“{name}” is not an attribute</source>
        <translation>«{name}» — не характеристика</translation>
    </message>
    <message>
        <source>“{name}” is not in the catalogue.</source>
        <translation>«{name}» нет в каталоге.</translation>
    </message>
    <message>
        <source>“{text}” is not a cell. Write it as C4.</source>
        <translation>«{text}» — не клетка. Пишите так: C4.</translation>
    </message>
    <message>
        <source>“{text}” is not a roll. Try 1d100, 2d6+1 or Strength+d3.</source>
        <translation>«{text}» — не бросок. Попробуйте 1к100, 2д6+1 или Сила+к3.</translation>
    </message>
    <message>
        <source>“{text}” will not do here. Give plain dice, such as 2d6+1.</source>
        <translation>«{text}» здесь не годится. Нужны простые кубики, например 2d6+1.</translation>
    </message>
    <message>
        <source>“{words}” may be a die that was not read.</source>
        <translation>«{words}» может быть непрочитанным броском.</translation>
    </message>
    <message>
        <source>◆ marks how this campaign plays what the rules page leaves open.</source>
        <translation>Знаком ◆ отмечено, как в этой кампании решено то, о чём страница правил молчит.</translation>
    </message>
</context>
</TS>
