"""Has Numba compile a kernel and all of its rules as one program.

Left to itself, Numba compiles a function again for each kind of caller, and at every level of
calls it optimises all that lies below and turns it into machine code. Here a rule is translated
into LLVM's code once for its argument types, and only the kernel is optimised. That takes less
than half the time, and lets LLVM see every use of a rule.
"""

# mypy: allow-untyped-calls

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

import llvmlite.binding as llvm
from numba.core import compiler, types
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.core.typed_passes import NopythonRewrites
from numba.core.typing.templates import fold_arguments
from numba.core.untyped_passes import InlineClosureLikes, WithLifting
from numba.extending import models, register_model

Rule = Callable[..., Any]

# Rules allocate nothing, so they need no reference counts, and they never divide by zero.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# Numba spells out the types of every call for a debugging log, and a fight's fill many pages.
types.Record.__repr__ = cache(types.Record.__repr__)  # type: ignore[method-assign]


class RuleType(types.Callable, types.Opaque):
    """What compiled code sees of a rule. `choose` gives the function for some argument types."""

    def __init__(self, name: str, choose: Callable[[Any], Rule], inline: bool) -> None:
        self.choose, self.inline = choose, inline
        self.translations: dict[Any, Any] = {}
        super().__init__(f"rule {name}")

    @property
    def key(self) -> Any:
        return self.choose

    def get_call_type(self, context: Any, args: Any, kws: Any) -> Any:
        function = self.choose(args)
        parameters = inspect.signature(function)
        arguments = fold_arguments(
            parameters,
            [types.unliteral(each) for each in args],
            {name: types.unliteral(each) for name, each in kws.items()},
            lambda index, parameter, kind: kind,
            lambda index, parameter, default: types.Omitted(default),
            lambda index, parameter, kinds: types.StarArgTuple(kinds),
        )
        translation = self.translations[arguments] = translate(function, arguments, self.inline)
        return translation.signature.replace(pysig=parameters)

    def get_call_signatures(self) -> Any:
        return (), True

    def get_impl_key(self, sig: Any) -> Any:
        return self.translations[sig.args].fndesc


register_model(RuleType)(models.OpaqueModel)


@cache
def translate(function: Rule, arguments: Any, inline: bool) -> Any:
    flags: Any = compiler.Flags()
    options = OPTIONS | {"nopython": True, "no_cpython_wrapper": True}
    cpu_target.options.parse_as_flags(flags, options)
    flags.no_compile = True
    typing, target = cpu_target.typing_context, cpu_target.target_context
    library = RuleLibrary(target.codegen(), function.__qualname__)
    pipeline = RuleCompiler(typing, target, library, arguments, None, flags, {})
    result = pipeline.compile_extra(function)
    if inline:
        library.get_function(result.fndesc.mangled_name).add_function_attribute("alwaysinline")
    target.insert_user_function(result.fndesc, result.fndesc, [library])
    return result


def relink(module: Any, old: llvm.Linkage, new: llvm.Linkage) -> None:
    for function in module.functions:
        if not function.is_declaration and function.linkage == old:
            function.linkage = new


class Library(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        """The pass over the whole program does it."""


class RuleLibrary(Library):
    """One rule's code as Numba wrote it, and the libraries that it calls."""

    def finalize(self) -> None:
        self._finalized = True

    def find_callees(self, rules: dict[RuleLibrary, None], others: dict[Any, None]) -> None:
        for library in self._linking_libraries:
            if not isinstance(library, RuleLibrary):
                others[library] = None
            elif library not in rules:
                rules[library] = None
                library.find_callees(rules, others)

    def _get_module_for_linking(self) -> Any:
        """With all that it calls, in a form that lets a caller meet the same rules elsewhere."""
        module = self._final_module.clone()
        rules: dict[RuleLibrary, None] = {}
        others: dict[Any, None] = {}
        self.find_callees(rules, others)
        for rule in rules:
            module.link_in(rule._final_module, preserve=True)
        for other in others:  # last, since LLVM drops Numba's own functions until they are called
            module.link_in(other._get_module_for_linking(), preserve=True)
        relink(module, llvm.Linkage.external, llvm.Linkage.linkonce_odr)
        return module


class KernelLibrary(Library):
    def _optimize_final_module(self) -> None:
        relink(self._final_module, llvm.Linkage.linkonce_odr, llvm.Linkage.internal)
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)


class RuleCompiler(compiler.Compiler):
    def define_pipelines(self) -> Any:
        """Rules have no `with`, closures or sums of whole arrays, so none are looked for."""
        (pipeline,) = super().define_pipelines()
        needless = WithLifting, InlineClosureLikes, NopythonRewrites
        pipeline.passes = [each for each in pipeline.passes if each[0] not in needless]
        pipeline.finalize()
        return [pipeline]


class KernelCompiler(compiler.Compiler):
    def compile_extra(self, function: Rule) -> Any:
        self.state.library = KernelLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)
