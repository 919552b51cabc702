/** What the front ends hand to the mapper: deployments of resources in the shape of the Databricks API. */
@NullMarked
package dev.bricklint.declared;

import org.jspecify.annotations.NullMarked;
