package dev.bricklint.source;

import static dev.bricklint.source.Sources.python;
import static dev.bricklint.source.Sources.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bricklint.model.Source;
import dev.bricklint.text.Span;
import dev.bricklint.value.Absent;
import dev.bricklint.value.Hop;
import dev.bricklint.value.Obj;
import dev.bricklint.value.Origin;
import dev.bricklint.value.Str;
import dev.bricklint.value.Unknown;
import dev.bricklint.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PythonValuesTest {
    @TempDir
    Path empty;

    private Value properties(String code) {
        Source source = python(empty, """
                import os, copy, functools, dataclasses
                U = os.environ['U']
                V = os.environ['V']
                """ + code + "\ndlt.create_streaming_table('t', table_properties=p)");
        assertThat(source.inputErrors()).isEmpty();
        return source.tables().get(0).properties();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            'a' 'b' => ab
            r'\\n' + '\\x41\\101' => \\nAA
            f'{1 + 2}{{}}{"x"!s}' => 3{}x
            f'{f"{2 * 4}"}' => 8
            f'{8:03}' => ?
            f'a{U}' => ?
            str(2 + 3 * 4) => 14
            str(True).lower() => true
            str(8 / 2) => 4.0
            -7 // 2 => -4
            -7 % 3 => 2
            2 ** 3 ** 2 => 512
            0x10 + 1_000 + (1 << 2) => 1020
            1 / 0 => ?
            9 ** 99 ** 99 => ?
            int('8') * max(1, 2) + min([3, 4]) + sum((1, 2)) => 22
            '{}-{n}-{0}'.format('a', n=2) => a-2-a
            '%s-%d%%' % ('a', 2) => a-2%
            '.'.join(sorted('b,a'.split(','))).replace('.', '_').upper() => A_B
            len([1, 2, 3][1:]) + [5, 6][-1] => 8
            None or 'x' => x
            0 and 'x' => 0
            'y' if 'a' in ('a', 'b') and 2 >= 2 and not [] else 'n' => y
            'y' if isinstance({}, dict) else 'n' => y
            'y' if U == 'a' else 'n' => (y/n)
            {'dev': 1, 'prod': 2}.get(U, 3) => (1/(2/3))
            {'dev': 1, 'prod': 2}[U] => (1/2)
            (lambda a, *b, c=3, **d: a + b[0] + c + d['e'])(1, 2, e=4) => 10
            functools.reduce(lambda a, b: a * b, map(int, ['2', '3'])) => 6
            [i * n for i, (n, _) in enumerate(zip([5, 6], 'a b'.split(' ')))][1] => 6
            (n := 2) * n => 4
            spark.conf.get('k') => $k:-
            str(int(spark.conf.get('k', '8'))) => $k:8
            f"{spark.conf.get('k')}" => $k:-
            spark.conf.get('k').lower() => ?
            """)
    void evaluatesExpressions(String expression, String expected) {
        assertThat(show(properties("p = {'k': " + expression + "}").get("k"))).isEqualTo(expected);
    }

    @ParameterizedTest
    @Cases("""
            p = None
            => -

            p = U
            => ?

            p = {'a': 1}
            if U == 'x' or V:
                p = {'a': 1 if V or U == 'x' else 2}
            elif V:
                p = {'a': 3}
            => ({a=1}/{a=1})

            p = {'a': 1}
            if U == 'x' and V:
                p = {'a': 2 if V else 3}
            elif V:
                p = {'a': 4}
            => ({a=2}/({a=4}/{a=1}))

            import collections
            p = dict(collections.ChainMap({'a': 1}, {'a': 2, 'b': 2}))
            => {a=1,b=2}

            import json
            p = json.loads('[{"a": 1, "b": "c"}]')[0]
            => {a=1,b=c}

            import json
            p = json.loads('{')
            => ?

            from collections import namedtuple
            t = namedtuple('T', 'a, b')(1, b=2)
            p = {'a': t.a, 'b': t.b}
            => {a=1,b=2}

            from collections import namedtuple
            p = {'a': namedtuple('T', ['b', 'a'])(1, 2).a}
            => {a=2}

            a = {'a': 1, 'b': 1}
            p = {**a, 'b': 2} | dict(c=3)
            => {a=1,b=2,c=3}

            p = dict([('a', 1)], **{'b': 2})
            p |= {'c': 3}
            => {a=1,b=2,c=3}

            p = {}
            q = p
            q['a'] = 1
            q.update({'b': 2}, c=3)
            p.setdefault('a', 9)
            => {a=1,b=2,c=3}

            p = {'a': 1}
            q = p.copy()
            q['a'] = 2
            r = copy.deepcopy(p)
            r.clear()
            => {a=1}

            p = {'a': 1, 'b': 2, 'c': 3}
            del p['a']
            p.pop('b')
            => {c=3}

            p = {f'x.{k}': v for k, v in sorted({'b': 1, 'a': 2, 'c': 0}.items()) if v}
            => {x.a=2,x.b=1}

            p = dict.fromkeys(['a', 'b'], 1)
            => {a=1,b=1}

            def f(d):
              d['a'] = 1
            p = {}
            f(p)
            => {a=1}

            def f(**more):
              return {'a': 1, **more}
            p = f(a=2, b=3)
            => {a=2,b=3}

            def f():
              global p
              p = {'a': 1}
            p = {}
            f()
            => {a=1}

            def g():
              yield 'a', 1
              yield from [('b', 2)]
            p = dict(g())
            => {a=1,b=2}

            a, *b = 1, 2, 3
            p = {'a': a, 'b': b[1]}
            => {a=1,b=3}

            p = {'a': 1, **U, 'b': 2}
            => {a=?,b=2...}

            p = {'a': 1}
            p[U] = 2
            => {a=?...}

            p = {'a': 1}
            p[f'tag.{U}'] = 2
            => {a=1...}

            p = {'a': 1}
            p.popitem()
            => {a=?...}

            import lib
            p = {'a': 1}
            x = lib.tune([{'inner': p}])
            => {a=?...}

            import json
            p = {'a': 1}
            print(json.dumps(p))
            => {a=1}

            p = {'a': 1}
            if U:
              p['a'] = 2
              p['b'] = 2
            => {a=(2/1),b=(2/-)}

            p = {}
            if U:
              p['a'] = 1
            else:
              p['a'] = 2
            => {a=(1/2)}

            if U:
              p = {'a': 1}
            elif V:
              p = {'a': 2}
            else:
              p = {}
            => ({a=1}/({a=2}/{}))

            if U:
              x = 0
              x = 1
            else:
              x = 2
            p = {'a': x}
            => {a=(1/2)}

            x = 1 if U == 'a' else 2
            p = {'a': x if U != 'a' else 3}
            => {a=(3/2)}

            def f():
              if U:
                return 1
              return 2
            p = {'a': f()}
            => {a=(1/2)}

            def f():
              if U:
                if V:
                  return 1
              return 2
            p = {'a': f()}
            => {a=(1/2)}

            def f(d):
              if U:
                return
              d['a'] = 1
            p = {}
            f(p)
            => {a=(-/1)}

            p = {}
            if not U:
              raise ValueError()
            p['a'] = 1
            => {a=1}

            try:
              x = int(U)
            except ValueError:
              x = 8
            p = {'a': x}
            => {a=(8/?)}

            p = {}
            try:
              p['a'] = 1
            except Exception:
              raise
            => {a=1}

            n = 0
            for i in range(4):
              if i == 1:
                continue
              if i == 3:
                break
              n += i
            p = {'a': n}
            => {a=2}

            n = 0
            while n < 3:
              n += 1
            p = {'a': n}
            => {a=3}

            n = 0
            for i in U:
              n = n + 1
            p = {'a': n}
            => {a=(?/0)}

            n = 0
            while U:
              n += 1
            p = {'a': n}
            => {a=(?/0)}

            match 'b':
              case 'a': x = 1
              case 'b' | 'c': x = 2
              case _: x = 3
            p = {'a': x}
            => {a=2}

            class C:
              def __enter__(self): return {'a': 1}
            with C() as p: pass
            => {a=1}

            match U:
              case [x, *_]: pass
              case _: x = 3
            p = {'a': x}
            => {a=(?/3)}

            @dataclasses.dataclass
            class C:
              n: int
              d: dict = dataclasses.field(default_factory=dict)
            C(1).d['x'] = 1
            c = C(2)
            p = {**c.d, 'n': c.n}
            => {n=2}

            class A:
              def __init__(self, n): self.n = n
              @property
              def p(self): return {'a': self.n}
            class B(A):
              def __init__(self): super().__init__(5)
              @classmethod
              def of(cls): return cls()
            p = B.of().p
            => {a=5}
            """)
    void followsDictsThroughStatements(String code, String expected) {
        assertThat(show(properties(code))).isEqualTo(expected);
    }

    @Test
    void valuesPointAtTheirLiteralThroughConstantsAndParameters() {
        Obj properties = (Obj) properties("""
                ON = 'true'
                def make(flag):
                  return {'a': flag}
                p = {**make(ON)}""");
        assertThat(properties.get("a").at().text()).isEqualTo("'true'");
        assertThat(properties.keySpan("a").text()).isEqualTo("'a'");
        assertThat(properties.get("a").origin().trail().hops())
                .extracting(Hop::note)
                .containsExactly("ON", "flag", "p");
    }

    @Test
    void aChoiceNamesItsConditionAndItsCause() {
        Unknown choice =
                (Unknown) properties("p = {'a': 1 if not U != 'dev' else 2}").get("a");
        assertThat(choice.reason().cause()).isEqualTo("os.environ is only known when the code runs");
        assertThat(choice.alternatives())
                .extracting(one -> one.condition().text() + ": " + show(one.value()))
                .containsExactly("U != 'dev' is true: 2", "U != 'dev' is false: 1");
    }

    @Test
    void theConfigurationDecidesConditionsForEachPipeline() {
        SourceReader reader = new SourceReader(Sources.repository(empty, "main.py", """
                import dlt
                on = spark.conf.get("env", "dev").lower() == "dev"
                dlt.create_streaming_table("t", table_properties={"a": on, "b": spark.conf.get("env")})
                """));
        Origin origin = Origin.of(Span.ofFile("databricks.yml"));
        Function<Value, String> under = settings -> show(reader.workload(List.of(), settings)
                .read("main.py")
                .tables()
                .get(0)
                .properties());
        Str prod = new Str("PROD", origin);
        assertThat(under.apply(Obj.of(Map.of("env", prod), origin))).isEqualTo("{a=false,b=PROD}");
        assertThat(under.apply(new Absent(origin))).isEqualTo("{a=true,b=$env:-}");
        assertThat(under.apply(Obj.of(Map.of("env", prod.asSensitive()), origin)))
                .isEqualTo("{a=(true/false),b=$env:-}");
    }

    @ParameterizedTest
    @Cases("""
            spark.conf.set('a', 1)
            spark.conf.set('b', spark.conf.get('a'))
            spark.conf.unset('a')
            => {b=1}

            spark.sql('SET a.b = 8')
            n = 4
            spark.sql(f'set c={n};')
            => {a.b=8,c=4}

            spark.sql(f"SET a = {spark.conf.get('k', 2)}")
            => {a=$k:2}

            for k, v in {'a': 1}.items(): spark.conf.set(k, v)
            => {a=1}

            import os
            spark.conf.set('a', 1)
            spark.conf.set(os.getenv('K'), 2)
            => {a=1...}

            def unused(): spark.conf.set('a', 1)
            => {}

            from pyspark.sql import SparkSession as S
            def main():
              s = S.builder.appName('x').config('a', 1).getOrCreate()
              s.conf.set('b', 2)
            if __name__ == '__main__':
              main()
            => {a=1,b=2}
            """)
    void readsSessionSettings(String code, String expected) {
        assertThat(show(python(empty, code).sessionConf())).isEqualTo(expected);
    }
}
