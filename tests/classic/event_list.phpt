--TEST--
EventList: user events, move, copy, clear, setStatus and wait
--FILE--
<?php

use Rindow\OpenCL\{Context, EventList, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$status = fn (EventList $list, int $index) => $list->getInfo(OpenCL::CL_EVENT_COMMAND_EXECUTION_STATUS, $index);

$list = new EventList();
$moved = new EventList($context);
$copied = new EventList($context);
show([$list instanceof Countable, count($list), (new EventList(null))->count(), count($moved)]);

$list->move($moved);
$list->copy($copied);
show([count($list), count($moved), count($copied)]);

echo "a copy is the same event\n";
$list->setStatus(OpenCL::CL_COMPLETE, 1);
show([$status($list, 0), $status($list, 1), $status($copied, 0)]);
$list->setStatus(OpenCL::CL_COMPLETE, null);
$list->wait();
show([$status($list, 0), count($list)]);

echo "an empty list moves and copies nothing, and is usable again\n";
$list->move($moved);
$list->copy($moved);
$moved->copy($list);
show([count($list), count($moved)]);

echo "clear\n";
$list->clear();
$list->clear();
$moved->wait();
show([count($list), count($moved)]);

answers($moved->getInfo(...), [
    'CL_EVENT_COMMAND_QUEUE' => ['1.1', 'null'],
    'CL_EVENT_CONTEXT' => ['1.1', 'Context'],
    'CL_EVENT_COMMAND_TYPE' => ['1.1', 'int'],
    'CL_EVENT_COMMAND_EXECUTION_STATUS' => ['1.1', 'int'],
    'CL_EVENT_REFERENCE_COUNT' => ['1.1', 'int'],
]);
?>
--EXPECT--
[true,0,0,1]
[2,0,1]
a copy is the same event
[2,0,0]
[0,2]
an empty list moves and copies nothing, and is usable again
[2,2]
clear
[0,2]
5 queries
