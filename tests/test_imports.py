import graphlib

import grimp


def test_no_module_imports_in_a_circle():
    graph = grimp.build_graph("gui", "models", "rules", exclude_type_checking_imports=True, cache_dir=None)
    needs = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(graphlib.TopologicalSorter(needs).static_order())
    assert order.index("rules.state.campaign") < order.index("rules.engine.play") < order.index("gui.desk")
